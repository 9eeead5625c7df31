package java.math;

/** Which way to go when digits must be dropped. */
public enum RoundingMode {
    UP,
    DOWN,
    CEILING,
    FLOOR,
    HALF_UP,
    HALF_DOWN,
    HALF_EVEN,
    UNNECESSARY;

    /** From one of BigDecimal's ROUND_ constants. */
    public static RoundingMode valueOf(int constant) {
        if (constant < 0 || constant > UNNECESSARY.ordinal())
            throw new IllegalArgumentException("Invalid rounding mode");
        return values()[constant];
    }

    /** What is dropped is not zero, and versusHalf compares it with one half. */
    boolean goesAwayFromZero(boolean negative, int versusHalf, boolean odd) {
        switch (this) {
            case UP: return true;
            case DOWN: return false;
            case CEILING: return !negative;
            case FLOOR: return negative;
            case HALF_UP: return versusHalf >= 0;
            case HALF_DOWN: return versusHalf > 0;
            case HALF_EVEN: return versusHalf > 0 || (versusHalf == 0 && odd);
            default: throw new ArithmeticException("Rounding necessary");
        }
    }
}

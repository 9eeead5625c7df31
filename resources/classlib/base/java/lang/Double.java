package java.lang;

/** The box of a double. None is shared, so each boxing allocates. */
public final class Double extends Number implements Comparable<Double> {
    private static final long serialVersionUID = -9172774392245257468L;

    public static final Class<Double> TYPE = Class.primitive('D');
    public static final double POSITIVE_INFINITY = 1.0 / 0.0;
    public static final double NEGATIVE_INFINITY = -1.0 / 0.0;
    public static final double NaN = 0.0 / 0.0;
    public static final double MAX_VALUE = 0x1.fffffffffffffP+1023;
    public static final double MIN_VALUE = 0x0.0000000000001P-1022;
    public static final double MIN_NORMAL = 0x1.0p-1022;
    public static final int MAX_EXPONENT = 1023;
    public static final int MIN_EXPONENT = -1022;
    public static final int PRECISION = 53;
    public static final int SIZE = 64;
    public static final int BYTES = 8;

    private final double value;

    public Double(double value) { this.value = value; }

    public Double(String text) { this(parseDouble(text)); }

    public static Double valueOf(String text) { return valueOf(parseDouble(text)); }

    public static Double valueOf(double value) { return new Double(value); }

    public static native double parseDouble(String text);

    /** The fewest digits that tell this value from its neighbours. */
    public static native String toString(double value);

    public static native long doubleToRawLongBits(double value);

    public static native double longBitsToDouble(long bits);

    public static long doubleToLongBits(double value) {
        return isNaN(value) ? 0x7FF8000000000000L : doubleToRawLongBits(value);
    }

    public static boolean isNaN(double value) { return value != value; }

    public static boolean isInfinite(double value) { return value == POSITIVE_INFINITY || value == NEGATIVE_INFINITY; }

    public static boolean isFinite(double value) { return value >= -MAX_VALUE && value <= MAX_VALUE; }

    public static int hashCode(double value) { return Long.hashCode(doubleToLongBits(value)); }

    /** A total order, in which -0.0 comes before 0.0 and NaN comes last. */
    public static int compare(double a, double b) {
        return a < b ? -1 : a > b ? 1 : Long.compare(doubleToLongBits(a), doubleToLongBits(b));
    }

    public static double sum(double a, double b) { return a + b; }

    public static double max(double a, double b) { return Math.max(a, b); }

    public static double min(double a, double b) { return Math.min(a, b); }

    public boolean isNaN() { return isNaN(value); }

    public boolean isInfinite() { return isInfinite(value); }

    @Override
    public int intValue() {
        return (int) value;
    }

    @Override
    public long longValue() {
        return (long) value;
    }

    @Override
    public float floatValue() {
        return (float) value;
    }

    @Override
    public double doubleValue() {
        return value;
    }

    @Override
    public int compareTo(Double other) {
        return compare(value, other.value);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Double && compare(((Double) other).value, value) == 0;
    }

    @Override
    public int hashCode() {
        return hashCode(value);
    }

    @Override
    public String toString() {
        return toString(value);
    }

    /** The exact value: the significand in hexadecimal, and a power of two. */
    public static String toHexString(double value) {
        if (!isFinite(value)) return toString(value);
        long bits = doubleToLongBits(value);
        int biased = (int) (bits >> 52) & 0x7FF;
        String fraction = Long.toHexString((bits & ((1L << 52) - 1)) | (1L << 52)).substring(1);
        int end = fraction.length();
        while (end > 1 && fraction.charAt(end - 1) == '0') end--;
        int exponent = value == 0 ? 0 : Math.max(biased, 1) - 1023;
        return (bits < 0 ? "-0x" : "0x") + (biased == 0 ? "0." : "1.") + fraction.substring(0, end) + "p" + exponent;
    }
}

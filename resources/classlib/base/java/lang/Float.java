package java.lang;

/** The box of a float. None is shared, so each boxing allocates. */
public final class Float extends Number implements Comparable<Float> {
    private static final long serialVersionUID = -2671257302660747028L;

    public static final Class<Float> TYPE = Class.primitive('F');
    public static final float POSITIVE_INFINITY = 1.0f / 0.0f;
    public static final float NEGATIVE_INFINITY = -1.0f / 0.0f;
    public static final float NaN = 0.0f / 0.0f;
    public static final float MAX_VALUE = 0x1.fffffeP+127f;
    public static final float MIN_VALUE = 0x0.000002P-126f;
    public static final float MIN_NORMAL = 0x1.0p-126f;
    public static final int MAX_EXPONENT = 127;
    public static final int MIN_EXPONENT = -126;
    public static final int PRECISION = 24;
    public static final int SIZE = 32;
    public static final int BYTES = 4;

    private final float value;

    public Float(float value) { this.value = value; }

    public Float(String text) { this(parseFloat(text)); }

    public static Float valueOf(String text) { return valueOf(parseFloat(text)); }

    public Float(double value) { this((float) value); }

    public static Float valueOf(float value) { return new Float(value); }

    public static native float parseFloat(String text);

    /** The fewest digits that tell this value from its neighbours. */
    public static native String toString(float value);

    public static native int floatToRawIntBits(float value);

    public static native float intBitsToFloat(int bits);

    public static int floatToIntBits(float value) { return isNaN(value) ? 0x7FC00000 : floatToRawIntBits(value); }

    public static boolean isNaN(float value) { return value != value; }

    public static boolean isInfinite(float value) { return value == POSITIVE_INFINITY || value == NEGATIVE_INFINITY; }

    public static boolean isFinite(float value) { return value >= -MAX_VALUE && value <= MAX_VALUE; }

    public static int hashCode(float value) { return Integer.hashCode(floatToIntBits(value)); }

    /** A total order, in which -0.0 comes before 0.0 and NaN comes last. */
    public static int compare(float a, float b) {
        return a < b ? -1 : a > b ? 1 : Integer.compare(floatToIntBits(a), floatToIntBits(b));
    }

    public static float sum(float a, float b) { return a + b; }

    public static float max(float a, float b) { return Math.max(a, b); }

    public static float min(float a, float b) { return Math.min(a, b); }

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
        return value;
    }

    @Override
    public double doubleValue() {
        return value;
    }

    @Override
    public int compareTo(Float other) {
        return compare(value, other.value);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Float && compare(((Float) other).value, value) == 0;
    }

    @Override
    public int hashCode() {
        return hashCode(value);
    }

    @Override
    public String toString() {
        return toString(value);
    }

    public static String toHexString(float value) {
        if (value == 0 || !(Math.abs(value) < MIN_NORMAL)) return Double.toHexString(value);
        // Scaled to the least exponent of a double, a subnormal float has the same digits.
        String text = Double.toHexString(Math.scalb((double) value, Double.MIN_EXPONENT - MIN_EXPONENT));
        return text.substring(0, text.indexOf('p') + 1) + MIN_EXPONENT;
    }
}

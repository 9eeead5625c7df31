package java.lang;

/** The box of a long. Boxes of -128 to 127 are shared. */
public final class Long extends Number implements Comparable<Long> {
    private static final long serialVersionUID = 4290774380558885855L;

    public static final Class<Long> TYPE = Class.primitive('J');
    public static final long MIN_VALUE = 0x8000000000000000L;
    public static final long MAX_VALUE = 0x7FFFFFFFFFFFFFFFL;
    public static final int SIZE = 64;
    public static final int BYTES = 8;

    private final long value;

    public Long(long value) { this.value = value; }

    public Long(String text) { this(parseLong(text)); }

    public static Long valueOf(String text) { return valueOf(parseLong(text)); }

    public static Long valueOf(long value) {
        return value == (byte) value ? LongCache.cache[(int) value + 128] : new Long(value);
    }

    public static long parseLong(String text, int radix) { return Digits.parse(text, radix, MIN_VALUE, MAX_VALUE); }

    public static long parseUnsignedLong(String text, int radix) { return Digits.parseUnsigned(text, radix, -1L); }

    public static Long getLong(String property) { return getLong(property, null); }

    public static Long getLong(String property, long fallback) { return getLong(property, valueOf(fallback)); }

    public static Long getLong(String property, Long fallback) {
        try {
            return decode(System.getProperty(property, ""));
        } catch (NumberFormatException malformed) {
            return fallback;
        }
    }

    public static Long decode(String text) { return Digits.decode(text, MIN_VALUE, MAX_VALUE); }

    /** Makes one array and one String, and nothing else. */
    public static native String toString(long value);

    public static String toString(long value, int radix) { return Digits.format(Math.abs(value), radix, value < 0); }

    public static String toUnsignedString(long value, int radix) { return Digits.format(value, radix, false); }

    public static Long valueOf(String text, int radix) { return valueOf(parseLong(text, radix)); }

    public static long parseLong(String text) { return parseLong(text, 10); }

    public static long parseLong(CharSequence text, int begin, int end, int radix) {
        return parseLong(text.subSequence(begin, end).toString(), radix);
    }

    public static long parseUnsignedLong(String text) { return parseUnsignedLong(text, 10); }

    public static String toUnsignedString(long value) { return toUnsignedString(value, 10); }

    public static String toHexString(long value) { return toUnsignedString(value, 16); }

    public static String toOctalString(long value) { return toUnsignedString(value, 8); }

    public static String toBinaryString(long value) { return toUnsignedString(value, 2); }

    public static int compare(long a, long b) { return a < b ? -1 : a > b ? 1 : 0; }

    public static int compareUnsigned(long a, long b) { return compare(a ^ MIN_VALUE, b ^ MIN_VALUE); }

    public static int signum(long value) { return compare(value, 0); }

    public static long lowestOneBit(long value) { return value & -value; }

    public static long rotateLeft(long value, int distance) { return value << distance | value >>> (SIZE - distance); }

    public static long rotateRight(long value, int distance) { return rotateLeft(value, SIZE - distance); }

    public static long sum(long a, long b) { return a + b; }

    public static long max(long a, long b) { return Math.max(a, b); }

    public static long min(long a, long b) { return Math.min(a, b); }

    public static int hashCode(long value) { return (int) (value ^ value >>> 32); }

    public static native long divideUnsigned(long a, long b);

    public static long remainderUnsigned(long a, long b) { return a - divideUnsigned(a, b) * b; }

    public static native int bitCount(long value);

    public static native int numberOfLeadingZeros(long value);

    public static int numberOfTrailingZeros(long value) { return bitCount(lowestOneBit(value) - 1); }

    public static long highestOneBit(long value) { return value == 0 ? 0 : MIN_VALUE >>> numberOfLeadingZeros(value); }

    public static long reverse(long value) {
        long reversed = 0;
        for (int shift = 0; shift < SIZE; shift++) reversed = reversed << 1 | value >>> shift & 1;
        return reversed;
    }

    public static native long reverseBytes(long value);

    @Override
    public int intValue() {
        return (int) value;
    }

    @Override
    public long longValue() {
        return value;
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
    public int compareTo(Long other) {
        return compare(value, other.value);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Long && ((Long) other).value == value;
    }

    @Override
    public int hashCode() {
        return hashCode(value);
    }

    @Override
    public String toString() {
        return toString(value);
    }

    private static final class LongCache {
        static final Long[] cache = new Long[256];

        static {
            for (int i = 0; i < cache.length; i++) cache[i] = new Long(i - 128);
        }
    }
}

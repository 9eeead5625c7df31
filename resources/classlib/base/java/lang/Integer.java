package java.lang;

/** The box of an int: 16 bytes on the heap, for 4 of data. */
public final class Integer extends Number implements Comparable<Integer> {
    private static final long serialVersionUID = 1360826667806852920L;

    public static final Class<Integer> TYPE = Class.primitive('I');
    public static final int MIN_VALUE = 0x80000000;
    public static final int MAX_VALUE = 0x7FFFFFFF;
    public static final int SIZE = 32;
    public static final int BYTES = 4;

    private final int value;

    public Integer(int value) { this.value = value; }

    public Integer(String text) { this(parseInt(text)); }

    public static Integer valueOf(String text) { return valueOf(parseInt(text)); }

    /** What boxing calls. Small values share one box each, which is why == holds for 127 and fails for 128. */
    public static Integer valueOf(int value) {
        return value >= -128 && value <= IntegerCache.high ? IntegerCache.cache[value + 128] : new Integer(value);
    }

    public static int parseInt(String text, int radix) { return (int) Digits.parse(text, radix, MIN_VALUE, MAX_VALUE); }

    public static int parseUnsignedInt(String text, int radix) {
        return (int) Digits.parseUnsigned(text, radix, 0xFFFFFFFFL);
    }

    public static Integer decode(String text) { return (int) Digits.decode(text, MIN_VALUE, MAX_VALUE); }

    public static Integer getInteger(String property) { return getInteger(property, null); }

    public static Integer getInteger(String property, int fallback) { return getInteger(property, valueOf(fallback)); }

    public static Integer getInteger(String property, Integer fallback) {
        try {
            return decode(System.getProperty(property, ""));
        } catch (NumberFormatException malformed) {
            return fallback;
        }
    }

    public static String toString(int value) { return Long.toString(value); }

    public static String toString(int value, int radix) { return Long.toString(value, radix); }

    public static String toUnsignedString(int value, int radix) {
        return Digits.format(toUnsignedLong(value), radix, false);
    }

    public static Integer valueOf(String text, int radix) { return valueOf(parseInt(text, radix)); }

    public static int parseInt(String text) { return parseInt(text, 10); }

    public static int parseInt(CharSequence text, int begin, int end, int radix) {
        return parseInt(text.subSequence(begin, end).toString(), radix);
    }

    public static int parseUnsignedInt(String text) { return parseUnsignedInt(text, 10); }

    public static String toUnsignedString(int value) { return toUnsignedString(value, 10); }

    public static String toHexString(int value) { return toUnsignedString(value, 16); }

    public static String toOctalString(int value) { return toUnsignedString(value, 8); }

    public static String toBinaryString(int value) { return toUnsignedString(value, 2); }

    public static int compare(int a, int b) { return a < b ? -1 : a > b ? 1 : 0; }

    public static int compareUnsigned(int a, int b) { return compare(a ^ MIN_VALUE, b ^ MIN_VALUE); }

    public static int signum(int value) { return compare(value, 0); }

    public static int lowestOneBit(int value) { return value & -value; }

    public static int rotateLeft(int value, int distance) { return value << distance | value >>> (SIZE - distance); }

    public static int rotateRight(int value, int distance) { return rotateLeft(value, SIZE - distance); }

    public static int sum(int a, int b) { return a + b; }

    public static int max(int a, int b) { return Math.max(a, b); }

    public static int min(int a, int b) { return Math.min(a, b); }

    public static int hashCode(int value) { return value; }

    public static long toUnsignedLong(int value) { return value & 0xFFFFFFFFL; }

    public static int divideUnsigned(int a, int b) { return (int) (toUnsignedLong(a) / toUnsignedLong(b)); }

    public static int remainderUnsigned(int a, int b) { return (int) (toUnsignedLong(a) % toUnsignedLong(b)); }

    public static int bitCount(int value) { return Long.bitCount(toUnsignedLong(value)); }

    public static int numberOfLeadingZeros(int value) {
        return Long.numberOfLeadingZeros(toUnsignedLong(value)) - SIZE;
    }

    public static int numberOfTrailingZeros(int value) { return Long.numberOfTrailingZeros(value | 1L << SIZE); }

    public static int highestOneBit(int value) { return (int) Long.highestOneBit(toUnsignedLong(value)); }

    public static int reverse(int value) { return (int) (Long.reverse(value) >>> SIZE); }

    public static int reverseBytes(int value) { return (int) (Long.reverseBytes(value) >>> SIZE); }

    @Override
    public int intValue() {
        return value;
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
    public int compareTo(Integer other) {
        return compare(value, other.value);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Integer && ((Integer) other).value == value;
    }

    @Override
    public int hashCode() {
        return value;
    }

    @Override
    public String toString() {
        return toString(value);
    }

    /** 127, unless -XX:AutoBoxCacheMax or the property java.lang.Integer.IntegerCache.high raises it. */
    private static native int highestCached();

    /** Named as in the JDK, because puzzles reach in here by reflection. */
    private static final class IntegerCache {
        static final int low = -128;
        static final int high = highestCached();
        static final Integer[] cache = new Integer[high - low + 1];

        static {
            for (int i = 0; i < cache.length; i++) cache[i] = new Integer(low + i);
        }
    }
}

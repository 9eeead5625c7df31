package java.lang;

/** The box of a short. Boxes of -128 to 127 are shared. */
public final class Short extends Number implements Comparable<Short> {
    private static final long serialVersionUID = 7515723908773894738L;

    public static final Class<Short> TYPE = Class.primitive('S');
    public static final short MIN_VALUE = -32768;
    public static final short MAX_VALUE = 32767;
    public static final int SIZE = 16;
    public static final int BYTES = 2;

    private final short value;

    public Short(short value) { this.value = value; }

    public Short(String text) { this(parseShort(text)); }

    public static Short valueOf(String text) { return valueOf(parseShort(text)); }

    public static Short valueOf(short value) {
        return value == (byte) value ? Cache.BOXES[value + 128] : new Short(value);
    }

    public static Short valueOf(String text, int radix) { return valueOf(parseShort(text, radix)); }

    public static short parseShort(String text) { return parseShort(text, 10); }

    public static short parseShort(String text, int radix) {
        return (short) Digits.parseSmall(text, radix, MIN_VALUE, MAX_VALUE);
    }

    public static Short decode(String text) { return valueOf((short) Digits.decode(text, MIN_VALUE, MAX_VALUE)); }

    public static String toString(short value) { return Long.toString(value); }

    public static int hashCode(short value) { return value; }

    public static int compare(short a, short b) { return a - b; }

    public static int compareUnsigned(short a, short b) { return toUnsignedInt(a) - toUnsignedInt(b); }

    public static int toUnsignedInt(short value) { return value & 0xFFFF; }

    public static long toUnsignedLong(short value) { return toUnsignedInt(value); }

    public static short reverseBytes(short value) { return (short) Character.reverseBytes((char) value); }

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
    public int compareTo(Short other) {
        return compare(value, other.value);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Short && ((Short) other).value == value;
    }

    @Override
    public int hashCode() {
        return value;
    }

    @Override
    public String toString() {
        return toString(value);
    }

    private static final class Cache {
        static final Short[] BOXES = new Short[256];

        static {
            for (int i = 0; i < BOXES.length; i++) BOXES[i] = new Short((short) (i - 128));
        }
    }
}

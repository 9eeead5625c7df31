package java.lang;

/** The box of a byte. Boxes of -128 to 127 are shared. */
public final class Byte extends Number implements Comparable<Byte> {
    private static final long serialVersionUID = -7183698231559129828L;

    public static final Class<Byte> TYPE = Class.primitive('B');
    public static final byte MIN_VALUE = -128;
    public static final byte MAX_VALUE = 127;
    public static final int SIZE = 8;
    public static final int BYTES = 1;

    private final byte value;

    public Byte(byte value) { this.value = value; }

    public Byte(String text) { this(parseByte(text)); }

    public static Byte valueOf(String text) { return valueOf(parseByte(text)); }

    public static Byte valueOf(byte value) { return Cache.BOXES[value + 128]; }

    public static Byte valueOf(String text, int radix) { return valueOf(parseByte(text, radix)); }

    public static byte parseByte(String text) { return parseByte(text, 10); }

    public static byte parseByte(String text, int radix) {
        return (byte) Digits.parseSmall(text, radix, MIN_VALUE, MAX_VALUE);
    }

    public static Byte decode(String text) { return valueOf((byte) Digits.decode(text, MIN_VALUE, MAX_VALUE)); }

    public static String toString(byte value) { return Long.toString(value); }

    public static int hashCode(byte value) { return value; }

    public static int compare(byte a, byte b) { return a - b; }

    public static int compareUnsigned(byte a, byte b) { return toUnsignedInt(a) - toUnsignedInt(b); }

    public static int toUnsignedInt(byte value) { return value & 0xFF; }

    public static long toUnsignedLong(byte value) { return toUnsignedInt(value); }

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
    public int compareTo(Byte other) {
        return compare(value, other.value);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Byte && ((Byte) other).value == value;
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
        static final Byte[] BOXES = new Byte[256];

        static {
            for (int i = 0; i < BOXES.length; i++) BOXES[i] = new Byte((byte) (i - 128));
        }
    }
}

package java.lang.reflect;

/** Moves between primitive values, their bits and their boxes, and widens as an assignment does. */
final class Boxes {
    /** Each may be widened to those after it; char joins at int. */
    private static final String WIDENING = "BSIJFD";

    private Boxes() {}

    static Object box(Class<?> type, long bits) {
        if (type == int.class) return (int) bits;
        if (type == long.class) return bits;
        if (type == boolean.class) return bits != 0;
        if (type == double.class) return Double.longBitsToDouble(bits);
        if (type == float.class) return Float.intBitsToFloat((int) bits);
        if (type == char.class) return (char) bits;
        if (type == short.class) return (short) bits;
        return (byte) bits;
    }

    static long bits(Object box) {
        if (box instanceof Double) return Double.doubleToRawLongBits((Double) box);
        if (box instanceof Float) return Float.floatToRawIntBits((Float) box);
        if (box instanceof Boolean) return (Boolean) box ? 1 : 0;
        return box instanceof Character ? (Character) box : ((Number) box).longValue();
    }

    static Class<?> classOfBox(Class<?> type) { return box(type, 0).getClass(); }

    static boolean fits(Class<?> type, Object value) {
        if (!type.isPrimitive()) return value == null || type.isInstance(value);
        if (value == null) return false;
        if (value.getClass() == classOfBox(type)) return true;
        int from = value instanceof Byte                               ? 0
                : value instanceof Short || value instanceof Character ? 1
                : value instanceof Integer                             ? 2
                : value instanceof Long                                ? 3
                : value instanceof Float                               ? 4
                                                                       : WIDENING.length();
        return from < WIDENING.indexOf(type.descriptorString());
    }

    static Object widen(Class<?> type, Object value) {
        if (!fits(type, value)) throw new IllegalArgumentException("argument type mismatch");
        if (!type.isPrimitive() || value.getClass() == classOfBox(type)) return value;
        if (type == double.class) return value instanceof Float ? ((Float) value).doubleValue() : (double) bits(value);
        if (type == float.class) return (float) bits(value);
        return box(type, bits(value));
    }
}

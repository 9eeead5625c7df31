package java.lang.reflect;

import jvmlab.vm.Memory;

/** Makes and reads arrays whose type is known only at run time. */
public final class Array {
    private Array() {}

    public static native Object newInstance(Class<?> componentType, int length);

    public static native int getLength(Object array);

    public static Object newInstance(Class<?> componentType, int... lengths) {
        if (lengths.length == 0) throw new IllegalArgumentException("Empty dimensions array.");
        for (int i = 1; i < lengths.length; i++) componentType = componentType.arrayType();
        return filled(componentType, lengths, 0);
    }

    private static Object filled(Class<?> componentType, int[] lengths, int depth) {
        Object array = newInstance(componentType, lengths[depth]);
        for (int i = 0; depth + 1 < lengths.length && i < lengths[depth]; i++)
            ((Object[]) array)[i] = filled(componentType.getComponentType(), lengths, depth + 1);
        return array;
    }

    public static Object get(Object array, int index) {
        if (array instanceof Object[]) return ((Object[]) array)[index];
        long offset = offsetOf(array, index);
        return Boxes.box(array.getClass().getComponentType(),
                Memory.load(array, offset, Memory.arrayElementBytes(array.getClass())));
    }

    public static void set(Object array, int index, Object value) {
        long offset = offsetOf(array, index);
        Class<?> type = array.getClass().getComponentType();
        if (!Boxes.fits(type, value))
            throw new IllegalArgumentException(
                    type.isPrimitive() ? "argument type mismatch" : "array element type mismatch");
        if (type.isPrimitive()) {
            Memory.store(
                    array, offset, Memory.arrayElementBytes(array.getClass()), Boxes.bits(Boxes.widen(type, value)));
        } else {
            ((Object[]) array)[index] = value;
        }
    }

    private static long offsetOf(Object array, int index) {
        if (index < 0 || index >= getLength(array)) throw new ArrayIndexOutOfBoundsException();
        return Memory.arrayHeaderBytes(array.getClass()) + (long) index * Memory.arrayElementBytes(array.getClass());
    }

    public static boolean getBoolean(Object array, int index) {
        return (Boolean) Boxes.widen(boolean.class, get(array, index));
    }

    public static void setBoolean(Object array, int index, boolean value) { set(array, index, value); }

    public static byte getByte(Object array, int index) { return (Byte) Boxes.widen(byte.class, get(array, index)); }

    public static void setByte(Object array, int index, byte value) { set(array, index, value); }

    public static char getChar(Object array, int index) {
        return (Character) Boxes.widen(char.class, get(array, index));
    }

    public static void setChar(Object array, int index, char value) { set(array, index, value); }

    public static short getShort(Object array, int index) {
        return (Short) Boxes.widen(short.class, get(array, index));
    }

    public static void setShort(Object array, int index, short value) { set(array, index, value); }

    public static int getInt(Object array, int index) { return (Integer) Boxes.widen(int.class, get(array, index)); }

    public static void setInt(Object array, int index, int value) { set(array, index, value); }

    public static long getLong(Object array, int index) { return (Long) Boxes.widen(long.class, get(array, index)); }

    public static void setLong(Object array, int index, long value) { set(array, index, value); }

    public static float getFloat(Object array, int index) {
        return (Float) Boxes.widen(float.class, get(array, index));
    }

    public static void setFloat(Object array, int index, float value) { set(array, index, value); }

    public static double getDouble(Object array, int index) {
        return (Double) Boxes.widen(double.class, get(array, index));
    }

    public static void setDouble(Object array, int index, double value) { set(array, index, value); }
}

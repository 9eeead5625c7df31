package jvmlab.vm;

import java.lang.reflect.Array;

/** Array copies for the core of the library, which starts without java.util. */
public final class Copies {
    private Copies() {}

    public static byte[] resized(byte[] array, int length) {
        byte[] copy = new byte[length];
        System.arraycopy(array, 0, copy, 0, Math.min(length, array.length));
        return copy;
    }

    @SuppressWarnings("unchecked")
    public static <T> T[] resized(T[] array, int length) {
        T[] copy = (T[]) Array.newInstance(array.getClass().getComponentType(), length);
        System.arraycopy(array, 0, copy, 0, Math.min(length, array.length));
        return copy;
    }

    public static <T> T[] with(T[] array, T last) {
        T[] copy = resized(array, array.length + 1);
        copy[array.length] = last;
        return copy;
    }

    public static <T> T[] without(T[] array, int index) {
        T[] copy = resized(array, array.length - 1);
        System.arraycopy(array, index + 1, copy, index, copy.length - index);
        return copy;
    }

    /** By identity; -1 if it is absent. */
    public static int indexOf(Object[] array, Object element) {
        for (int i = 0; i < array.length; i++) {
            if (array[i] == element) return i;
        }
        return -1;
    }
}

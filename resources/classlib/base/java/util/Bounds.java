package java.util;

import jvmlab.vm.Traits;

/** Checks indexes, with the words that each JDK uses when one is out of range. */
final class Bounds {
    private Bounds() {}

    static IndexOutOfBoundsException indexAndSize(int index, int size) {
        return new IndexOutOfBoundsException("Index: " + index + ", Size: " + size);
    }

    static String forLength(long index, long length) {
        return "Index " + index + " out of bounds for length " + length;
    }

    /** What ArrayList throws. Up to JDK 8 it left a negative index for its array to find. */
    static IndexOutOfBoundsException ofArrayList(int index, int size) {
        if (Traits.isOn("collections.indexMessagesGiveLength"))
            return new IndexOutOfBoundsException(forLength(index, size));
        return index < 0 ? new ArrayIndexOutOfBoundsException(String.valueOf(index)) : indexAndSize(index, size);
    }

    static void checkElement(int index, int size) {
        if (index < 0 || index >= size) throw indexAndSize(index, size);
    }

    /** A position lies between elements, so the size itself is one. */
    static void checkPosition(int index, int size) {
        if (index < 0 || index > size) throw indexAndSize(index, size);
    }

    static void checkSubList(int from, int to, int size) {
        if (from < 0) throw new IndexOutOfBoundsException("fromIndex = " + from);
        if (to > size) throw new IndexOutOfBoundsException("toIndex = " + to);
        checkOrder(from, to);
    }

    static void checkArrayRange(int from, int to, int length) {
        checkOrder(from, to);
        if (from < 0) throw new ArrayIndexOutOfBoundsException(from);
        if (to > length) throw new ArrayIndexOutOfBoundsException(to);
    }

    private static void checkOrder(int from, int to) {
        if (from > to) throw new IllegalArgumentException("fromIndex(" + from + ") > toIndex(" + to + ")");
    }

    static void requireElement(Collection<?> collection) {
        if (collection.isEmpty()) throw new NoSuchElementException();
    }
}

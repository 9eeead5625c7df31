package java.util;

import java.lang.reflect.Array;

/**
 * Sees any array of primitives as a row of longs that compare as its elements do, so that sorting, searching and
 * comparing are written once and not eight times.
 */
final class Elements {
    private Elements() {}

    static int length(Object array) { return Array.getLength(array); }

    static long key(Object array, int index) {
        if (array instanceof int[]) return ((int[]) array)[index];
        if (array instanceof long[]) return ((long[]) array)[index];
        if (array instanceof char[]) return ((char[]) array)[index];
        if (array instanceof byte[]) return ((byte[]) array)[index];
        if (array instanceof double[]) return key(((double[]) array)[index]);
        if (array instanceof float[]) return key(((float[]) array)[index]);
        if (array instanceof short[]) return ((short[]) array)[index];
        return ((boolean[]) array)[index] ? 1 : 0;
    }

    /** A negative number's bits grow as it falls, so they are turned over. Then -0.0 is below 0.0 and NaN is last. */
    static long key(double value) {
        long bits = Double.doubleToLongBits(value);
        return bits < 0 ? bits ^ Long.MAX_VALUE : bits;
    }

    static int mismatch(Object a, Object b) {
        int shorter = Math.min(length(a), length(b));
        for (int i = 0; i < shorter; i++) {
            if (key(a, i) != key(b, i)) return i;
        }
        return length(a) == length(b) ? -1 : shorter;
    }

    static boolean equal(Object a, Object b) {
        return a == b || (a != null && b != null && length(a) == length(b) && mismatch(a, b) < 0);
    }

    static boolean equal(Object a, int aFrom, int aTo, Object b, int bFrom, int bTo) {
        Bounds.checkArrayRange(aFrom, aTo, length(a));
        Bounds.checkArrayRange(bFrom, bTo, length(b));
        boolean same = aTo - aFrom == bTo - bFrom;
        for (int i = 0; same && i < aTo - aFrom; i++) same = key(a, aFrom + i) == key(b, bFrom + i);
        return same;
    }

    static int compare(Object a, Object b) {
        if (a == null || b == null) return a == b ? 0 : a == null ? -1 : 1;
        int index = mismatch(a, b);
        if (index < 0 || index == Math.min(length(a), length(b))) return length(a) - length(b);
        boolean narrow = a instanceof byte[] || a instanceof char[] || a instanceof short[];
        return narrow ? (int) (key(a, index) - key(b, index)) : Long.compare(key(a, index), key(b, index));
    }

    static int binarySearch(Object array, int from, int to, long wanted) {
        Bounds.checkArrayRange(from, to, length(array));
        int low = from;
        int high = to - 1;
        while (low <= high) {
            int middle = (low + high) >>> 1;
            long found = key(array, middle);
            if (found == wanted) return middle;
            if (found < wanted) {
                low = middle + 1;
            } else {
                high = middle - 1;
            }
        }
        return -low - 1;
    }

    /** Copies the range's first element over the rest of it, twice as many each time. */
    static void repeatFirst(Object array, int from, int to) {
        for (int done = 1; done < to - from; done += Math.min(done, to - from - done)) {
            System.arraycopy(array, from, array, from + done, Math.min(done, to - from - done));
        }
    }

    static boolean hasRoom(int from, int to, int length) {
        Bounds.checkArrayRange(from, to, length);
        return from < to;
    }

    static int rangeLength(int from, int to) {
        if (from > to) throw new IllegalArgumentException(from + " > " + to);
        return to - from;
    }

    /** Fills as much of the target as the source has from an index on. */
    static <A> A copy(Object source, int sourceLength, int from, A target, int targetLength) {
        System.arraycopy(source, from, target, 0, Math.min(sourceLength - from, targetLength));
        return target;
    }

    static int hashCode(Object array, boolean deep) {
        if (array == null) return 0;
        int hash = 1;
        for (int i = 0, length = length(array); i < length; i++) {
            boolean ownHash = array instanceof int[] || array instanceof byte[] || array instanceof char[];
            Object element = ownHash ? null : boxed(array, i);
            hash = 31 * hash
                    + (ownHash                                 ? (int) key(array, i)
                                    : deep && isArray(element) ? hashCode(element, true)
                                                               : Objects.hashCode(element));
        }
        return hash;
    }

    static String toString(Object array, boolean deep) {
        return array == null ? "null"
                             : append(new StringBuilder(), array, deep ? new ArrayList<Object>() : null).toString();
    }

    /** Goes into nested arrays only if given a list of those that it is already inside. */
    private static StringBuilder append(StringBuilder text, Object array, List<Object> enclosing) {
        if (enclosing != null && enclosing.contains(array)) return text.append("[...]");
        if (enclosing != null) enclosing.add(array);
        text.append('[');
        for (int i = 0, length = length(array); i < length; i++) {
            if (i > 0) text.append(", ");
            Object element = boxed(array, i);
            if (enclosing != null && isArray(element)) {
                append(text, element, enclosing);
            } else {
                text.append(element);
            }
        }
        if (enclosing != null) enclosing.remove(array);
        return text.append(']');
    }

    private static Object boxed(Object array, int index) {
        return array instanceof Object[] ? ((Object[]) array)[index] : Array.get(array, index);
    }

    private static boolean isArray(Object value) { return value != null && value.getClass().isArray(); }
}

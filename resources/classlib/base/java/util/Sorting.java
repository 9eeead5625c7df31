package java.util;

import java.lang.reflect.Array;

/** The sorts behind Arrays.sort. Primitives are sorted in place; objects need a buffer, to keep equal ones in order. */
final class Sorting {
    private static final int SHORT_RUN = 12;

    private Sorting() {}

    /** Quicksort, which hands over to heapsort if bad pivots have used up its depth. */
    static void quicksort(int[] array, int from, int to, int depthLeft) {
        while (to - from > SHORT_RUN) {
            if (depthLeft-- == 0) {
                heapsort(array, from, to);
                return;
            }
            int a = array[from];
            int b = array[(from + to) >>> 1];
            int pivot = Math.max(Math.min(a, b), Math.min(Math.max(a, b), array[to - 1]));
            int left = from;
            int right = to - 1;
            while (left <= right) {
                while (array[left] < pivot) left++;
                while (array[right] > pivot) right--;
                if (left <= right) {
                    int held = array[left];
                    array[left++] = array[right];
                    array[right--] = held;
                }
            }
            quicksort(array, from, right + 1, depthLeft);
            from = left;
        }
        for (int i = from + 1; i < to; i++) {
            int held = array[i];
            int hole = i;
            for (; hole > from && array[hole - 1] > held; hole--) array[hole] = array[hole - 1];
            array[hole] = held;
        }
    }

    /** Sorts an array of any primitive type. */
    static void heapsort(Object array, int from, int to) {
        Bounds.checkArrayRange(from, to, Elements.length(array));
        Object spare = Array.newInstance(array.getClass().getComponentType(), 1);
        int count = to - from;
        for (int root = count / 2 - 1; root >= 0; root--) sink(array, from, root, count, spare);
        while (--count > 0) {
            swap(array, from, from + count, spare);
            sink(array, from, 0, count, spare);
        }
    }

    private static void sink(Object array, int base, int parent, int count, Object spare) {
        long sinking = Elements.key(array, base + parent);
        while (parent < count / 2) {
            int child = 2 * parent + 1;
            if (child + 1 < count && Elements.key(array, base + child + 1) > Elements.key(array, base + child)) child++;
            if (Elements.key(array, base + child) <= sinking) return;
            swap(array, base + parent, base + child, spare);
            parent = child;
        }
    }

    private static void swap(Object array, int i, int j, Object spare) {
        System.arraycopy(array, i, spare, 0, 1);
        System.arraycopy(array, j, array, i, 1);
        System.arraycopy(spare, 0, array, j, 1);
    }

    /** A null order means the elements' own. */
    @SuppressWarnings("unchecked")
    static <T> int compare(Object a, Object b, Comparator<T> order) {
        return order == null ? ((Comparable<Object>) a).compareTo(b) : order.compare((T) a, (T) b);
    }

    static void mergeSort(Object[] array, int from, int to, Comparator<?> order) {
        Bounds.checkArrayRange(from, to, array.length);
        mergeSort(array, from, to, order, to - from > SHORT_RUN ? new Object[(to - from) / 2] : null);
    }

    private static void mergeSort(Object[] array, int from, int to, Comparator<?> order, Object[] buffer) {
        if (to - from <= SHORT_RUN) {
            insertionSort(array, from, to, order);
            return;
        }
        int middle = (from + to) >>> 1;
        mergeSort(array, from, middle, order, buffer);
        mergeSort(array, middle, to, order, buffer);
        if (compare(array[middle], array[middle - 1], order) >= 0) return;
        int leftCount = middle - from;
        System.arraycopy(array, from, buffer, 0, leftCount);
        for (int left = 0, right = middle, out = from; left < leftCount; out++) {
            boolean takeRight = right < to && compare(array[right], buffer[left], order) < 0;
            array[out] = takeRight ? array[right++] : buffer[left++];
        }
    }

    private static void insertionSort(Object[] array, int from, int to, Comparator<?> order) {
        for (int i = from + 1; i < to; i++) {
            Object held = array[i];
            int place = i;
            while (place > from && compare(held, array[place - 1], order) < 0) place--;
            System.arraycopy(array, place, array, place + 1, i - place);
            array[place] = held;
        }
    }
}

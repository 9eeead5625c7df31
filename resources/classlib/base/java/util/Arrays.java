package java.util;

import java.io.Serializable;
import java.lang.reflect.Array;
import java.util.function.BinaryOperator;
import java.util.function.DoubleBinaryOperator;
import java.util.function.IntBinaryOperator;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.LongBinaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Sorts, searches, fills, copies, compares and prints arrays. Elements and Sorting do the work. */
@SuppressWarnings("unchecked")
public final class Arrays {
    private static final int QUICKSORT_DEPTH = 64;

    private Arrays() {}

    @SafeVarargs
    @SuppressWarnings("varargs")
    public static <T> List<T> asList(T... array) {
        return new ArrayList<T>(array);
    }

    /** Not java.util.ArrayList: a list of fixed size that reads and writes the caller's array. */
    private static final class ArrayList<E> extends AbstractList<E> implements RandomAccess, Serializable {
        private final E[] array;

        ArrayList(E[] array) { this.array = Objects.requireNonNull(array); }

        public int size() { return array.length; }

        public E get(int index) { return array[index]; }

        public E set(int index, E element) {
            E old = array[index];
            array[index] = element;
            return old;
        }

        public Object[] toArray() { return copyOf(array, array.length, Object[].class); }
    }

    public static void sort(Object[] array) { Sorting.mergeSort(array, 0, array.length, null); }

    public static void sort(Object[] array, int from, int to) { Sorting.mergeSort(array, from, to, null); }

    public static <T> void sort(T[] array, Comparator<? super T> order) {
        Sorting.mergeSort(array, 0, array.length, order);
    }

    public static <T> void sort(T[] array, int from, int to, Comparator<? super T> order) {
        Sorting.mergeSort(array, from, to, order);
    }

    public static void sort(int[] array) { sort(array, 0, array.length); }

    public static void sort(int[] array, int from, int to) {
        Bounds.checkArrayRange(from, to, array.length);
        Sorting.quicksort(array, from, to, QUICKSORT_DEPTH);
    }

    public static void sort(long[] array) { Sorting.heapsort(array, 0, array.length); }

    public static void sort(long[] array, int from, int to) { Sorting.heapsort(array, from, to); }

    public static void sort(short[] array) { Sorting.heapsort(array, 0, array.length); }

    public static void sort(short[] array, int from, int to) { Sorting.heapsort(array, from, to); }

    public static void sort(char[] array) { Sorting.heapsort(array, 0, array.length); }

    public static void sort(char[] array, int from, int to) { Sorting.heapsort(array, from, to); }

    public static void sort(byte[] array) { Sorting.heapsort(array, 0, array.length); }

    public static void sort(byte[] array, int from, int to) { Sorting.heapsort(array, from, to); }

    public static void sort(float[] array) { Sorting.heapsort(array, 0, array.length); }

    public static void sort(float[] array, int from, int to) { Sorting.heapsort(array, from, to); }

    public static void sort(double[] array) { Sorting.heapsort(array, 0, array.length); }

    public static void sort(double[] array, int from, int to) { Sorting.heapsort(array, from, to); }

    public static <T extends Comparable<? super T>> void parallelSort(T[] array) { sort(array); }

    public static <T> void parallelSort(T[] array, Comparator<? super T> order) { sort(array, order); }

    public static void parallelSort(byte[] array) { sort(array); }

    public static void parallelSort(char[] array) { sort(array); }

    public static void parallelSort(short[] array) { sort(array); }

    public static void parallelSort(float[] array) { sort(array); }

    public static void parallelSort(int[] array, int from, int to) { sort(array, from, to); }

    public static void parallelSort(long[] array, int from, int to) { sort(array, from, to); }

    public static void parallelSort(double[] array, int from, int to) { sort(array, from, to); }

    public static <T> void parallelPrefix(T[] array, BinaryOperator<T> combine) {
        for (int i = 1; i < array.length; i++) array[i] = combine.apply(array[i - 1], array[i]);
    }

    public static void parallelPrefix(int[] array, IntBinaryOperator combine) {
        for (int i = 1; i < array.length; i++) array[i] = combine.applyAsInt(array[i - 1], array[i]);
    }

    public static void parallelPrefix(long[] array, LongBinaryOperator combine) {
        for (int i = 1; i < array.length; i++) array[i] = combine.applyAsLong(array[i - 1], array[i]);
    }

    public static void parallelPrefix(double[] array, DoubleBinaryOperator combine) {
        for (int i = 1; i < array.length; i++) array[i] = combine.applyAsDouble(array[i - 1], array[i]);
    }

    public static <T> void parallelSetAll(T[] array, IntFunction<? extends T> maker) { setAll(array, maker); }

    public static void parallelSetAll(int[] array, IntUnaryOperator maker) { setAll(array, maker); }

    public static void parallelSetAll(long[] array, IntToLongFunction maker) { setAll(array, maker); }

    public static void parallelSetAll(double[] array, IntToDoubleFunction maker) { setAll(array, maker); }

    public static void parallelSort(int[] array) { sort(array); }

    public static void parallelSort(long[] array) { sort(array); }

    public static void parallelSort(double[] array) { sort(array); }

    public static int binarySearch(Object[] array, Object wanted) { return binarySearch(array, wanted, null); }

    public static <T> int binarySearch(T[] array, T wanted, Comparator<? super T> order) {
        return Collections.binarySearch(asList(array), wanted, order);
    }

    public static int binarySearch(int[] array, int wanted) { return binarySearch(array, 0, array.length, wanted); }

    public static int binarySearch(int[] array, int from, int to, int wanted) {
        return Elements.binarySearch(array, from, to, wanted);
    }

    public static int binarySearch(long[] array, long wanted) { return binarySearch(array, 0, array.length, wanted); }

    public static int binarySearch(long[] array, int from, int to, long wanted) {
        return Elements.binarySearch(array, from, to, wanted);
    }

    public static int binarySearch(short[] array, short wanted) { return binarySearch(array, 0, array.length, wanted); }

    public static int binarySearch(short[] array, int from, int to, short wanted) {
        return Elements.binarySearch(array, from, to, wanted);
    }

    public static int binarySearch(char[] array, char wanted) { return binarySearch(array, 0, array.length, wanted); }

    public static int binarySearch(char[] array, int from, int to, char wanted) {
        return Elements.binarySearch(array, from, to, wanted);
    }

    public static int binarySearch(byte[] array, byte wanted) { return binarySearch(array, 0, array.length, wanted); }

    public static int binarySearch(byte[] array, int from, int to, byte wanted) {
        return Elements.binarySearch(array, from, to, wanted);
    }

    public static int binarySearch(float[] array, float wanted) { return binarySearch(array, 0, array.length, wanted); }

    public static int binarySearch(float[] array, int from, int to, float wanted) {
        return Elements.binarySearch(array, from, to, Elements.key(wanted));
    }

    public static int binarySearch(double[] array, double wanted) {
        return binarySearch(array, 0, array.length, wanted);
    }

    public static int binarySearch(double[] array, int from, int to, double wanted) {
        return Elements.binarySearch(array, from, to, Elements.key(wanted));
    }

    public static void fill(Object[] array, Object value) { fill(array, 0, array.length, value); }

    public static void fill(Object[] array, int from, int to, Object value) {
        if (Elements.hasRoom(from, to, array.length)) array[from] = value;
        Elements.repeatFirst(array, from, to);
    }

    public static void fill(int[] array, int value) { fill(array, 0, array.length, value); }

    public static void fill(int[] array, int from, int to, int value) {
        if (Elements.hasRoom(from, to, array.length)) array[from] = value;
        Elements.repeatFirst(array, from, to);
    }

    public static void fill(long[] array, long value) { fill(array, 0, array.length, value); }

    public static void fill(long[] array, int from, int to, long value) {
        if (Elements.hasRoom(from, to, array.length)) array[from] = value;
        Elements.repeatFirst(array, from, to);
    }

    public static void fill(short[] array, short value) { fill(array, 0, array.length, value); }

    public static void fill(short[] array, int from, int to, short value) {
        if (Elements.hasRoom(from, to, array.length)) array[from] = value;
        Elements.repeatFirst(array, from, to);
    }

    public static void fill(char[] array, char value) { fill(array, 0, array.length, value); }

    public static void fill(char[] array, int from, int to, char value) {
        if (Elements.hasRoom(from, to, array.length)) array[from] = value;
        Elements.repeatFirst(array, from, to);
    }

    public static void fill(byte[] array, byte value) { fill(array, 0, array.length, value); }

    public static void fill(byte[] array, int from, int to, byte value) {
        if (Elements.hasRoom(from, to, array.length)) array[from] = value;
        Elements.repeatFirst(array, from, to);
    }

    public static void fill(float[] array, float value) { fill(array, 0, array.length, value); }

    public static void fill(float[] array, int from, int to, float value) {
        if (Elements.hasRoom(from, to, array.length)) array[from] = value;
        Elements.repeatFirst(array, from, to);
    }

    public static void fill(double[] array, double value) { fill(array, 0, array.length, value); }

    public static void fill(double[] array, int from, int to, double value) {
        if (Elements.hasRoom(from, to, array.length)) array[from] = value;
        Elements.repeatFirst(array, from, to);
    }

    public static void fill(boolean[] array, boolean value) { fill(array, 0, array.length, value); }

    public static void fill(boolean[] array, int from, int to, boolean value) {
        if (Elements.hasRoom(from, to, array.length)) array[from] = value;
        Elements.repeatFirst(array, from, to);
    }

    public static <T> T[] copyOf(T[] array, int length) { return (T[]) copyOf(array, length, array.getClass()); }

    public static <T, U> T[] copyOf(U[] array, int length, Class<? extends T[]> type) {
        return Elements.copy(array, array.length, 0, (T[]) newArray(type, length), length);
    }

    public static <T> T[] copyOfRange(T[] array, int from, int to) {
        return Elements.copy(
                array, array.length, from, (T[]) newArray(array.getClass(), Elements.rangeLength(from, to)), to - from);
    }

    private static Object newArray(Class<?> type, int length) {
        return type == Object[].class ? new Object[length] : Array.newInstance(type.getComponentType(), length);
    }

    public static int[] copyOf(int[] array, int length) {
        return Elements.copy(array, array.length, 0, new int[length], length);
    }

    public static int[] copyOfRange(int[] array, int from, int to) {
        return Elements.copy(array, array.length, from, new int[Elements.rangeLength(from, to)], to - from);
    }

    public static long[] copyOf(long[] array, int length) {
        return Elements.copy(array, array.length, 0, new long[length], length);
    }

    public static long[] copyOfRange(long[] array, int from, int to) {
        return Elements.copy(array, array.length, from, new long[Elements.rangeLength(from, to)], to - from);
    }

    public static short[] copyOf(short[] array, int length) {
        return Elements.copy(array, array.length, 0, new short[length], length);
    }

    public static short[] copyOfRange(short[] array, int from, int to) {
        return Elements.copy(array, array.length, from, new short[Elements.rangeLength(from, to)], to - from);
    }

    public static char[] copyOf(char[] array, int length) {
        return Elements.copy(array, array.length, 0, new char[length], length);
    }

    public static char[] copyOfRange(char[] array, int from, int to) {
        return Elements.copy(array, array.length, from, new char[Elements.rangeLength(from, to)], to - from);
    }

    public static byte[] copyOf(byte[] array, int length) {
        return Elements.copy(array, array.length, 0, new byte[length], length);
    }

    public static byte[] copyOfRange(byte[] array, int from, int to) {
        return Elements.copy(array, array.length, from, new byte[Elements.rangeLength(from, to)], to - from);
    }

    public static float[] copyOf(float[] array, int length) {
        return Elements.copy(array, array.length, 0, new float[length], length);
    }

    public static float[] copyOfRange(float[] array, int from, int to) {
        return Elements.copy(array, array.length, from, new float[Elements.rangeLength(from, to)], to - from);
    }

    public static double[] copyOf(double[] array, int length) {
        return Elements.copy(array, array.length, 0, new double[length], length);
    }

    public static double[] copyOfRange(double[] array, int from, int to) {
        return Elements.copy(array, array.length, from, new double[Elements.rangeLength(from, to)], to - from);
    }

    public static boolean[] copyOf(boolean[] array, int length) {
        return Elements.copy(array, array.length, 0, new boolean[length], length);
    }

    public static boolean[] copyOfRange(boolean[] array, int from, int to) {
        return Elements.copy(array, array.length, from, new boolean[Elements.rangeLength(from, to)], to - from);
    }

    public static boolean equals(Object[] a, Object[] b) {
        return a == b || (a != null && b != null && asList(a).equals(asList(b)));
    }

    public static boolean deepEquals(Object[] a, Object[] b) {
        if (a == b || a == null || b == null || a.length != b.length) return a == b;
        for (int i = 0; i < a.length; i++) {
            if (!Objects.deepEquals(a[i], b[i])) return false;
        }
        return true;
    }

    public static boolean equals(int[] a, int[] b) { return Elements.equal(a, b); }

    public static int compare(int[] a, int[] b) { return Elements.compare(a, b); }

    public static int mismatch(int[] a, int[] b) { return Elements.mismatch(a, b); }

    public static boolean equals(long[] a, long[] b) { return Elements.equal(a, b); }

    public static int compare(long[] a, long[] b) { return Elements.compare(a, b); }

    public static int mismatch(long[] a, long[] b) { return Elements.mismatch(a, b); }

    public static boolean equals(short[] a, short[] b) { return Elements.equal(a, b); }

    public static int compare(short[] a, short[] b) { return Elements.compare(a, b); }

    public static int mismatch(short[] a, short[] b) { return Elements.mismatch(a, b); }

    public static boolean equals(char[] a, char[] b) { return Elements.equal(a, b); }

    public static int compare(char[] a, char[] b) { return Elements.compare(a, b); }

    public static int mismatch(char[] a, char[] b) { return Elements.mismatch(a, b); }

    public static boolean equals(byte[] a, byte[] b) { return Elements.equal(a, b); }

    public static int compare(byte[] a, byte[] b) { return Elements.compare(a, b); }

    public static int mismatch(byte[] a, byte[] b) { return Elements.mismatch(a, b); }

    public static boolean equals(float[] a, float[] b) { return Elements.equal(a, b); }

    public static int compare(float[] a, float[] b) { return Elements.compare(a, b); }

    public static int mismatch(float[] a, float[] b) { return Elements.mismatch(a, b); }

    public static boolean equals(double[] a, double[] b) { return Elements.equal(a, b); }

    public static int compare(double[] a, double[] b) { return Elements.compare(a, b); }

    public static int mismatch(double[] a, double[] b) { return Elements.mismatch(a, b); }

    public static boolean equals(boolean[] a, boolean[] b) { return Elements.equal(a, b); }

    public static int compare(boolean[] a, boolean[] b) { return Elements.compare(a, b); }

    public static int mismatch(boolean[] a, boolean[] b) { return Elements.mismatch(a, b); }

    public static <T extends Comparable<? super T>> int compare(T[] a, T[] b) {
        return compare(a, b, Comparator.nullsFirst(Comparator.<T>naturalOrder()));
    }

    public static <T> int compare(T[] a, T[] b, Comparator<? super T> order) {
        for (int i = 0; i < Math.min(a.length, b.length); i++) {
            int side = order.compare(a[i], b[i]);
            if (side != 0) return side;
        }
        return a.length - b.length;
    }

    public static boolean equals(int[] a, int aFrom, int aTo, int[] b, int bFrom, int bTo) {
        return Elements.equal(a, aFrom, aTo, b, bFrom, bTo);
    }

    public static boolean equals(char[] a, int aFrom, int aTo, char[] b, int bFrom, int bTo) {
        return Elements.equal(a, aFrom, aTo, b, bFrom, bTo);
    }

    public static boolean equals(byte[] a, int aFrom, int aTo, byte[] b, int bFrom, int bTo) {
        return Elements.equal(a, aFrom, aTo, b, bFrom, bTo);
    }

    public static int deepHashCode(Object[] array) { return Elements.hashCode(array, true); }

    public static String deepToString(Object[] array) { return Elements.toString(array, true); }

    public static int hashCode(Object[] array) { return Elements.hashCode(array, false); }

    public static String toString(Object[] array) { return Elements.toString(array, false); }

    public static int hashCode(int[] array) { return Elements.hashCode(array, false); }

    public static String toString(int[] array) { return Elements.toString(array, false); }

    public static int hashCode(long[] array) { return Elements.hashCode(array, false); }

    public static String toString(long[] array) { return Elements.toString(array, false); }

    public static int hashCode(short[] array) { return Elements.hashCode(array, false); }

    public static String toString(short[] array) { return Elements.toString(array, false); }

    public static int hashCode(char[] array) { return Elements.hashCode(array, false); }

    public static String toString(char[] array) { return Elements.toString(array, false); }

    public static int hashCode(byte[] array) { return Elements.hashCode(array, false); }

    public static String toString(byte[] array) { return Elements.toString(array, false); }

    public static int hashCode(float[] array) { return Elements.hashCode(array, false); }

    public static String toString(float[] array) { return Elements.toString(array, false); }

    public static int hashCode(double[] array) { return Elements.hashCode(array, false); }

    public static String toString(double[] array) { return Elements.toString(array, false); }

    public static int hashCode(boolean[] array) { return Elements.hashCode(array, false); }

    public static String toString(boolean[] array) { return Elements.toString(array, false); }

    public static <T> void setAll(T[] array, IntFunction<? extends T> valueAt) {
        for (int i = 0; i < array.length; i++) array[i] = valueAt.apply(i);
    }

    public static void setAll(int[] array, IntUnaryOperator valueAt) {
        for (int i = 0; i < array.length; i++) array[i] = valueAt.applyAsInt(i);
    }

    public static void setAll(long[] array, IntToLongFunction valueAt) {
        for (int i = 0; i < array.length; i++) array[i] = valueAt.applyAsLong(i);
    }

    public static void setAll(double[] array, IntToDoubleFunction valueAt) {
        for (int i = 0; i < array.length; i++) array[i] = valueAt.applyAsDouble(i);
    }

    private static IntStream indexes(int from, int to, int length) {
        Bounds.checkArrayRange(from, to, length);
        return IntStream.range(from, to);
    }

    public static <T> Stream<T> stream(T[] array) { return stream(array, 0, array.length); }

    public static <T> Stream<T> stream(T[] array, int from, int to) {
        return indexes(from, to, array.length).mapToObj(i -> array[i]);
    }

    public static IntStream stream(int[] array) { return stream(array, 0, array.length); }

    public static IntStream stream(int[] array, int from, int to) {
        return indexes(from, to, array.length).map(i -> array[i]);
    }

    public static LongStream stream(long[] array) { return stream(array, 0, array.length); }

    public static LongStream stream(long[] array, int from, int to) {
        return indexes(from, to, array.length).mapToLong(i -> array[i]);
    }

    public static DoubleStream stream(double[] array) { return stream(array, 0, array.length); }

    public static DoubleStream stream(double[] array, int from, int to) {
        return indexes(from, to, array.length).mapToDouble(i -> array[i]);
    }

    public static int binarySearch(Object[] array, int from, int to, Object wanted) {
        return binarySearch(array, from, to, wanted, null);
    }

    public static <T> int binarySearch(T[] array, int from, int to, T wanted, Comparator<? super T> order) {
        Bounds.checkArrayRange(from, to, array.length);
        int found = Collections.binarySearch(asList(array).subList(from, to), wanted, order);
        return found >= 0 ? found + from : found - from;
    }

    public static <T, U> T[] copyOfRange(U[] array, int from, int to, Class<? extends T[]> type) {
        return copyOf(copyOfRange(array, from, to), to - from, type);
    }

    public static <T> Spliterator<T> spliterator(T[] array) { return spliterator(array, 0, array.length); }

    public static <T> Spliterator<T> spliterator(T[] array, int from, int to) {
        return Spliterators.spliterator(array, from, to, Spliterator.ORDERED | Spliterator.IMMUTABLE);
    }
}

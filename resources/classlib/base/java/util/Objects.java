package java.util;

import java.util.function.Supplier;

/** Null-safe forms of Object's methods, and argument checks. */
public final class Objects {
    private Objects() {}

    public static boolean equals(Object a, Object b) { return a == b || (a != null && a.equals(b)); }

    public static boolean deepEquals(Object a, Object b) {
        if (a instanceof Object[] && b instanceof Object[]) return Arrays.deepEquals((Object[]) a, (Object[]) b);
        if (a != null && b != null && a.getClass().isArray() && a.getClass() == b.getClass())
            return Elements.mismatch(a, b) < 0;
        return equals(a, b);
    }

    public static int hashCode(Object value) { return value == null ? 0 : value.hashCode(); }

    public static int hash(Object... values) { return Arrays.hashCode(values); }

    public static String toString(Object value) { return String.valueOf(value); }

    public static String toString(Object value, String fallback) { return value == null ? fallback : value.toString(); }

    public static String toIdentityString(Object value) {
        return value.getClass().getName() + "@" + Integer.toHexString(System.identityHashCode(value));
    }

    public static <T> int compare(T a, T b, Comparator<? super T> order) { return a == b ? 0 : order.compare(a, b); }

    public static boolean isNull(Object value) { return value == null; }

    public static boolean nonNull(Object value) { return value != null; }

    public static <T> T requireNonNull(T value) {
        if (value == null) throw new NullPointerException();
        return value;
    }

    public static <T> T requireNonNull(T value, String message) {
        if (value == null) throw new NullPointerException(message);
        return value;
    }

    public static <T> T requireNonNull(T value, Supplier<String> message) {
        if (value == null) throw new NullPointerException(message.get());
        return value;
    }

    public static <T> T requireNonNullElse(T value, T fallback) {
        return value != null ? value : requireNonNull(fallback, "defaultObj");
    }

    public static <T> T requireNonNullElseGet(T value, Supplier<? extends T> fallback) {
        return value != null ? value : requireNonNull(fallback.get(), "supplier.get()");
    }

    public static int checkIndex(int index, int length) { return (int) checkIndex((long) index, length); }

    public static long checkIndex(long index, long length) {
        if (index < 0 || index >= length) throw new IndexOutOfBoundsException(Bounds.forLength(index, length));
        return index;
    }

    public static int checkFromToIndex(int from, int to, int length) {
        if (from < 0 || from > to || to > length) throw badRange(from + ", " + to, length);
        return from;
    }

    public static int checkFromIndexSize(int from, int size, int length) {
        if (from < 0 || size < 0 || (long) from + size > length)
            throw badRange(from + ", " + from + " + " + size, length);
        return from;
    }

    private static IndexOutOfBoundsException badRange(String range, int length) {
        return new IndexOutOfBoundsException("Range [" + range + ") out of bounds for length " + length);
    }
}

package java.util;

import java.io.Serializable;

/** An order or its reverse. It is a class and not a lambda, so that a sorted collection can be serialized with it. */
final class PlainOrder<T> implements Comparator<T>, Serializable {
    private static final Comparator<?> ASCENDING = new PlainOrder<Object>(null, false);
    private static final Comparator<?> DESCENDING = new PlainOrder<Object>(null, true);

    /** Null is the natural order. */
    private final Comparator<T> order;
    private final boolean reversed;

    private PlainOrder(Comparator<T> order, boolean reversed) {
        this.order = order;
        this.reversed = reversed;
    }

    @SuppressWarnings("unchecked")
    static <T> Comparator<T> natural(boolean reversed) {
        return (Comparator<T>) (reversed ? DESCENDING : ASCENDING);
    }

    static <T> Comparator<T> reverseOf(Comparator<T> order) {
        return order == null ? natural(true) : new PlainOrder<T>(order, true);
    }

    public int compare(T a, T b) { return reversed ? Sorting.compare(b, a, order) : Sorting.compare(a, b, order); }

    public Comparator<T> reversed() { return order == null ? natural(!reversed) : order; }

    private Object readResolve() { return order == null ? natural(reversed) : this; }
}

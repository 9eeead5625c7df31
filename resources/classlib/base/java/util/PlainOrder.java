package java.util;

import java.io.Serializable;

/** An order or its reverse. It is a class and not a lambda, so that a sorted collection can be serialized with it. */
final class PlainOrder<T> implements Comparator<T>, Serializable {
    /** Null is the natural order. */
    private final Comparator<T> order;
    private final boolean reversed;

    PlainOrder(Comparator<T> order, boolean reversed) {
        this.order = order;
        this.reversed = reversed;
    }

    public int compare(T a, T b) { return reversed ? Sorting.compare(b, a, order) : Sorting.compare(a, b, order); }
}

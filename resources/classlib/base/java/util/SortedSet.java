package java.util;

/** A set that iterates in ascending order. */
public interface SortedSet<E> extends Set<E>, SequencedSet<E> {
    Comparator<? super E> comparator();
    E first();
    E last();
    SortedSet<E> subSet(E from, E to);
    SortedSet<E> headSet(E to);
    SortedSet<E> tailSet(E from);

    default E getFirst() { return first(); }

    default E getLast() { return last(); }

    /** A copy, where a navigable set gives a view. */
    default SortedSet<E> reversed() {
        TreeSet<E> copy = new TreeSet<E>(this);
        return copy.descendingSet();
    }
}

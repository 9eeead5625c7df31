package java.util;

/** Joins a forward and a backward view of the same elements into one sequenced collection. */
class SequencedView<E> extends AbstractCollection<E> implements SequencedCollection<E> {
    final Collection<E> forward;
    final Collection<E> backward;

    SequencedView(Collection<E> forward, Collection<E> backward) {
        this.forward = forward;
        this.backward = backward;
    }

    public Iterator<E> iterator() { return forward.iterator(); }

    public int size() { return forward.size(); }

    public boolean contains(Object element) { return forward.contains(element); }

    public SequencedCollection<E> reversed() { return new SequencedView<E>(backward, forward); }

    static final class OfSet<E> extends SequencedView<E> implements SequencedSet<E> {
        OfSet(Collection<E> forward, Collection<E> backward) { super(forward, backward); }

        public SequencedSet<E> reversed() { return new OfSet<E>(backward, forward); }

        public boolean equals(Object other) { return forward.equals(other); }

        public int hashCode() { return forward.hashCode(); }
    }
}

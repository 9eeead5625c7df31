package java.util;

/** A list seen from its other end. */
final class ReversedList<E> extends AbstractList<E> {
    private final List<E> base;

    ReversedList(List<E> base) { this.base = base; }

    private int mirror(int index) { return size() - 1 - Objects.checkIndex(index, size()); }

    public int size() { return base.size(); }

    public E get(int index) { return base.get(mirror(index)); }

    public E set(int index, E element) { return base.set(mirror(index), element); }

    public void add(int index, E element) { base.add(size() - index, element); }

    public E remove(int index) { return base.remove(mirror(index)); }

    public List<E> reversed() { return base; }
}

package java.util;

import jvmlab.util.DequeByEnds;

/** A deque seen from its other end. */
final class ReversedDeque<E> extends AbstractCollection<E> implements DequeByEnds<E> {
    private final Deque<E> base;

    ReversedDeque(Deque<E> base) { this.base = base; }

    public int size() { return base.size(); }

    public Iterator<E> iterator() { return base.descendingIterator(); }

    public Iterator<E> descendingIterator() { return base.iterator(); }

    public boolean add(E element) { return offerLast(element); }

    public void addFirst(E element) { base.addLast(element); }

    public void addLast(E element) { base.addFirst(element); }

    public E pollFirst() { return base.pollLast(); }

    public E pollLast() { return base.pollFirst(); }

    public E peekFirst() { return base.peekLast(); }

    public E peekLast() { return base.peekFirst(); }

    public Deque<E> reversed() { return base; }
}

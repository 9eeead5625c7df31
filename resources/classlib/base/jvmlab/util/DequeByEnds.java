package jvmlab.util;

import java.util.Deque;
import java.util.NoSuchElementException;

/** The many names that a deque has for adding, taking and looking, in terms of two of each. */
public interface DequeByEnds<E> extends Deque<E> {
    default boolean offerFirst(E element) {
        addFirst(element);
        return true;
    }

    default boolean offerLast(E element) {
        addLast(element);
        return true;
    }

    default boolean offer(E element) { return offerLast(element); }

    default void push(E element) { addFirst(element); }

    default E pop() { return removeFirst(); }

    default E remove() { return removeFirst(); }

    default E poll() { return pollFirst(); }

    default E peek() { return peekFirst(); }

    default E element() { return getFirst(); }

    default E removeFirst() {
        if (isEmpty()) throw new NoSuchElementException();
        return pollFirst();
    }

    default E removeLast() {
        if (isEmpty()) throw new NoSuchElementException();
        return pollLast();
    }

    default E getFirst() {
        if (isEmpty()) throw new NoSuchElementException();
        return peekFirst();
    }

    default E getLast() {
        if (isEmpty()) throw new NoSuchElementException();
        return peekLast();
    }

    default boolean removeFirstOccurrence(Object element) { return Iterators.removeOne(iterator(), element); }

    default boolean removeLastOccurrence(Object element) { return Iterators.removeOne(descendingIterator(), element); }
}

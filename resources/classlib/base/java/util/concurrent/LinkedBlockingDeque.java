package java.util.concurrent;

import java.util.Collection;
import java.util.Deque;
import java.util.Iterator;
import jvmlab.util.Deadline;
import jvmlab.util.DequeByEnds;
import jvmlab.util.Parts;
import jvmlab.vm.Traits;

/** A linked blocking queue that is open at both ends. */
public class LinkedBlockingDeque<E> extends WaitingQueue<E> implements BlockingDeque<E>, DequeByEnds<E> {
    private static final int PARTS_BYTES = Traits.number("retention.linkedDequeParts");

    private final transient Object parts = Parts.of(PARTS_BYTES);

    public LinkedBlockingDeque() { this(UNBOUNDED); }

    public LinkedBlockingDeque(int capacity) { super(new Nodes<E>(), capacity); }

    private Chain<E> ends() { return (Chain<E>) items; }

    public LinkedBlockingDeque(Collection<? extends E> source) {
        this();
        addAll(source);
    }

    public synchronized boolean offerFirst(E element) { return tryInsert(element, true); }

    public boolean offerLast(E element) { return offer(element); }

    public void addFirst(E element) {
        if (!offerFirst(element)) throw new IllegalStateException("Deque full");
    }

    public void addLast(E element) {
        if (!offerLast(element)) throw new IllegalStateException("Deque full");
    }

    public E pollFirst() { return poll(); }

    public synchronized E pollLast() { return tryExtract(true); }

    public E peekFirst() { return peek(); }

    public synchronized E peekLast() { return ends().peekLast(); }

    public void putFirst(E element) throws InterruptedException { insert(element, true, Deadline.NEVER); }

    public void putLast(E element) throws InterruptedException { put(element); }

    public E takeFirst() throws InterruptedException { return take(); }

    public E takeLast() throws InterruptedException { return extract(true, Deadline.NEVER); }

    public E pollFirst(long timeout, TimeUnit unit) throws InterruptedException { return poll(timeout, unit); }

    public E pollLast(long timeout, TimeUnit unit) throws InterruptedException {
        return extract(true, Deadline.after(timeout, unit));
    }

    public boolean offerFirst(E element, long timeout, TimeUnit unit) throws InterruptedException {
        return insert(element, true, Deadline.after(timeout, unit));
    }

    public boolean offerLast(E element, long timeout, TimeUnit unit) throws InterruptedException {
        return offer(element, timeout, unit);
    }

    public Iterator<E> descendingIterator() { return ends().iterator(this, false); }

    private static final class Node<E> extends Chain.Link<E> {}

    private static final class Nodes<E> extends Chain<E> {
        Link<E> newLink() { return new Node<>(); }
    }
}

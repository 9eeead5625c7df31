package java.util.concurrent;

import java.util.Collection;
import java.util.LinkedList;

/** A blocking queue with a node for each element. Given no capacity, it grows until the heap is full. */
public class LinkedBlockingQueue<E> extends WaitingQueue<E> implements BlockingQueue<E> {
    public LinkedBlockingQueue() { this(UNBOUNDED); }

    public LinkedBlockingQueue(int capacity) { super(new LinkedList<E>(), capacity); }

    public LinkedBlockingQueue(Collection<? extends E> source) {
        this();
        addAll(source);
    }
}

package java.util.concurrent;

import java.util.Collection;
import java.util.PriorityQueue;

/** A queue whose elements can be taken only when they have fallen due. */
public class DelayQueue<E extends Delayed> extends DueQueue<E> implements BlockingQueue<E> {
    public DelayQueue() { super(new PriorityQueue<E>()); }

    // The JDK declares these for Delayed, and so programs call them by that type.

    public DelayQueue(Collection<? extends E> source) {
        this();
        addAll(source);
    }

    public boolean add(E element) { return super.add(element); }

    public boolean offer(E element) { return super.offer(element); }

    public void put(E element) { offer(element); }

    public E peek() { return super.peek(); }

    public E poll() { return super.poll(); }

    public E poll(long timeout, TimeUnit unit) throws InterruptedException { return super.poll(timeout, unit); }

    public E take() throws InterruptedException { return super.take(); }
}

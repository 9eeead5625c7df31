package java.util.concurrent;

import java.util.Collection;
import java.util.LinkedList;
import java.util.Queue;

/** An unbounded queue that many threads may use. */
public class ConcurrentLinkedQueue<E> extends GuardedQueue<E> implements Queue<E> {
    public ConcurrentLinkedQueue() { super(new LinkedList<E>()); }

    public ConcurrentLinkedQueue(Collection<? extends E> source) {
        this();
        addAll(source);
    }
}

package java.util.concurrent;

import java.util.Collection;
import java.util.Deque;

/** An unbounded deque that many threads may use. */
public class ConcurrentLinkedDeque<E> extends LinkedBlockingDeque<E> implements Deque<E> {
    public ConcurrentLinkedDeque() {}

    public ConcurrentLinkedDeque(Collection<? extends E> source) { addAll(source); }
}

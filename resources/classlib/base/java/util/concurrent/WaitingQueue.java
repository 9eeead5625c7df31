package java.util.concurrent;

import java.util.Collection;
import java.util.Queue;
import jvmlab.util.Deadline;

/** The waiting of every blocking queue: try, and wait on the monitor until the queue changes. */
abstract class WaitingQueue<E> extends GuardedQueue<E> implements BlockingQueue<E> {
    static final int UNBOUNDED = Integer.MAX_VALUE;

    private final int capacity;

    WaitingQueue(Queue<E> items, int capacity) {
        super(items);
        if (capacity <= 0) throw new IllegalArgumentException();
        this.capacity = capacity;
    }

    final void changed() { notifyAll(); }

    /** How long until the head may be taken. */
    long nanosUntilReady(E head) { return 0; }

    private boolean isReady() {
        E head = items.peek();
        return head != null && nanosUntilReady(head) <= 0;
    }

    final boolean isFull() { return items.size() >= capacity; }

    final boolean awaitRoom(Deadline deadline) throws InterruptedException {
        Deadline.checkInterrupt();
        while (isFull()) {
            if (!deadline.await(this)) return false;
        }
        return true;
    }

    final boolean awaitHead(Deadline deadline) throws InterruptedException {
        Deadline.checkInterrupt();
        while (!isReady()) {
            long untilReady = items.isEmpty() ? Long.MAX_VALUE : nanosUntilReady(items.peek());
            if (untilReady < deadline.nanosLeft()) {
                Deadline.after(untilReady, TimeUnit.NANOSECONDS).await(this);
            } else if (!deadline.await(this)) {
                return false;
            }
        }
        return true;
    }

    synchronized boolean insert(E element, Deadline deadline) throws InterruptedException {
        return awaitRoom(deadline) && offer(element);
    }

    synchronized E extract(Deadline deadline) throws InterruptedException {
        return awaitHead(deadline) ? poll() : null;
    }

    public synchronized boolean offer(E element) { return !isFull() && super.offer(element); }

    public synchronized E poll() { return isReady() ? super.poll() : null; }

    public void put(E element) throws InterruptedException { insert(element, Deadline.NEVER); }

    public boolean offer(E element, long timeout, TimeUnit unit) throws InterruptedException {
        return insert(element, Deadline.after(timeout, unit));
    }

    public E take() throws InterruptedException { return extract(Deadline.NEVER); }

    public E poll(long timeout, TimeUnit unit) throws InterruptedException {
        return extract(Deadline.after(timeout, unit));
    }

    public int remainingCapacity() { return capacity - size(); }

    public int drainTo(Collection<? super E> target) { return drainTo(target, UNBOUNDED); }

    public synchronized int drainTo(Collection<? super E> target, int most) {
        int count = 0;
        for (; count < most && isReady(); count++) target.add(poll());
        return count;
    }
}

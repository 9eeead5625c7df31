package java.util.concurrent;

import jvmlab.util.Deadline;

/** A place where two threads meet and swap objects. */
public class Exchanger<V> {
    private Offer<V> waiting;

    private static final class Offer<V> {
        V item;
        boolean answered;
    }

    public V exchange(V item) throws InterruptedException { return meet(item, Deadline.NEVER).item; }

    public V exchange(V item, long timeout, TimeUnit unit) throws InterruptedException, TimeoutException {
        Offer<V> offer = meet(item, Deadline.after(timeout, unit));
        if (!offer.answered) throw new TimeoutException();
        return offer.item;
    }

    private synchronized Offer<V> meet(V item, Deadline deadline) throws InterruptedException {
        Offer<V> mine = new Offer<>();
        if (waiting != null) {
            mine.item = waiting.item;
            mine.answered = true;
            waiting.item = item;
            waiting.answered = true;
            waiting = null;
            notifyAll();
            return mine;
        }
        mine.item = item;
        waiting = mine;
        try {
            boolean inTime = true;
            while (inTime && !mine.answered) inTime = deadline.await(this);
            return mine;
        } finally {
            if (waiting == mine) waiting = null;
        }
    }
}

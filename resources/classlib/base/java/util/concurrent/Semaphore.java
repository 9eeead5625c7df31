package java.util.concurrent;

import java.io.Serializable;
import java.util.concurrent.locks.AbstractQueuedSynchronizer;

/** A number of permits. A thread that wants more than there are waits for others to give them back. */
public class Semaphore implements Serializable {
    private final Sync sync = new Sync();

    private static final class Sync extends AbstractQueuedSynchronizer {
        volatile int permits;
        boolean fair;

        synchronized boolean take(int wanted) {
            boolean enough = permits >= wanted;
            if (enough) permits -= wanted;
            return enough;
        }

        protected int tryAcquireShared(int wanted) {
            return !(fair && hasQueuedPredecessors()) && take(wanted) ? 1 : -1;
        }

        protected synchronized boolean tryReleaseShared(int returned) {
            permits += returned;
            return true;
        }
    }

    public Semaphore(int permits) { this(permits, false); }

    public Semaphore(int permits, boolean fair) {
        sync.permits = permits;
        sync.fair = fair;
    }

    private static int checked(int permits) {
        if (permits < 0) throw new IllegalArgumentException();
        return permits;
    }

    public void acquire() throws InterruptedException { acquire(1); }

    public void acquire(int permits) throws InterruptedException { sync.acquireSharedInterruptibly(checked(permits)); }

    public void acquireUninterruptibly() { acquireUninterruptibly(1); }

    public void acquireUninterruptibly(int permits) { sync.acquireShared(checked(permits)); }

    public boolean tryAcquire() { return tryAcquire(1); }

    public boolean tryAcquire(int permits) { return sync.take(checked(permits)); }

    public boolean tryAcquire(long timeout, TimeUnit unit) throws InterruptedException {
        return tryAcquire(1, timeout, unit);
    }

    public boolean tryAcquire(int permits, long timeout, TimeUnit unit) throws InterruptedException {
        return sync.tryAcquireSharedNanos(checked(permits), unit.toNanos(timeout));
    }

    public void release() { release(1); }

    public void release(int permits) { sync.releaseShared(checked(permits)); }

    public int availablePermits() { return sync.permits; }

    public int drainPermits() {
        synchronized (sync) {
            int all = sync.permits;
            sync.permits = 0;
            return all;
        }
    }

    public boolean isFair() { return sync.fair; }

    public final boolean hasQueuedThreads() { return sync.hasQueuedThreads(); }

    public final int getQueueLength() { return sync.getQueueLength(); }

    public String toString() { return super.toString() + "[Permits = " + sync.permits + "]"; }
}

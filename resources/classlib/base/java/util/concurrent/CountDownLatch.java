package java.util.concurrent;

import java.util.concurrent.locks.AbstractQueuedSynchronizer;

/** A gate that opens for good when its count reaches zero. */
public class CountDownLatch {
    private final Sync sync = new Sync();

    private static final class Sync extends AbstractQueuedSynchronizer {
        volatile int count;

        protected int tryAcquireShared(int unused) { return count == 0 ? 1 : -1; }

        protected synchronized boolean tryReleaseShared(int unused) { return count > 0 && --count == 0; }
    }

    public CountDownLatch(int count) {
        if (count < 0) throw new IllegalArgumentException("count < 0");
        sync.count = count;
    }

    public void await() throws InterruptedException { sync.acquireSharedInterruptibly(1); }

    public boolean await(long timeout, TimeUnit unit) throws InterruptedException {
        return sync.tryAcquireSharedNanos(1, unit.toNanos(timeout));
    }

    public void countDown() { sync.releaseShared(1); }

    public long getCount() { return sync.count; }

    public String toString() { return super.toString() + "[Count = " + sync.count + "]"; }
}

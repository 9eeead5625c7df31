package java.util.concurrent.locks;

import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.Serializable;
import java.util.Collection;
import java.util.concurrent.TimeUnit;
import jvmlab.vm.Traits;

/** A writer may also take the read lock, but a reader that asks for the write lock waits for itself. */
public class ReentrantReadWriteLock implements ReadWriteLock, Serializable {
    private final Sync sync;
    private final ReadLock readLock;
    private final WriteLock writeLock;

    /** It has its thread's number, so that it does not keep the thread alive. */
    private static final class HoldCounter {
        final long thread = Thread.currentThread().threadId();
        int count;
    }

    private static final class Sync extends Mutex {
        private static final int MOST_HOLDS = Traits.number("retention.readWriteLockHolds");

        private transient int readHolds;
        /** The thread that began the reading. It is counted here, so a lock with one reader makes no thread-local. */
        private transient Thread firstReader;
        private transient int holdsOfFirst;
        /** For each other reader, an entry in its own table for as long as it reads. */
        private transient ThreadLocal<HoldCounter> holdsOfOthers = new ThreadLocal<>();
        /** That of the last of them to lock, which saves it a look-up. It stays when that reader has gone. */
        private transient HoldCounter latest;

        private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
            in.defaultReadObject();
            holdsOfOthers = new ThreadLocal<>();
        }

        Sync(boolean fair) { super(fair); }

        boolean isBarred() { return readHolds > 0; }

        synchronized int ownReadHolds() {
            if (readHolds == 0) return 0;
            if (firstReader == Thread.currentThread()) return holdsOfFirst;
            HoldCounter counter = ownCounter();
            return counter == null ? 0 : counter.count;
        }

        /** Null if this thread has none. */
        private HoldCounter ownCounter() {
            if (latest != null && latest.thread == Thread.currentThread().threadId()) return latest;
            HoldCounter counter = holdsOfOthers.get();
            if (counter == null) holdsOfOthers.remove();
            return counter;
        }

        private void countOwnReadHold(int change) {
            if (readHolds == 0) firstReader = Thread.currentThread();
            readHolds += change;
            if (firstReader == Thread.currentThread()) {
                if ((holdsOfFirst += change) == 0) firstReader = null;
                return;
            }
            HoldCounter counter = ownCounter();
            if (counter == null) counter = new HoldCounter();
            if (change > 0) latest = counter;
            if (counter.count == 0) holdsOfOthers.set(counter);
            if ((counter.count += change) == 0) holdsOfOthers.remove();
        }

        int mostHolds() { return MOST_HOLDS; }

        synchronized boolean bargeShared() {
            if (isLocked() && !isHeldExclusively()) return false;
            checkRoom(readHolds, 1);
            countOwnReadHold(1);
            return true;
        }

        /** A new reader queues behind those who wait, so that writers are not starved. */
        protected synchronized int tryAcquireShared(int unused) {
            boolean mayTry =
                    !hasQueuedPredecessors() || isHeldExclusively() || ownReadHolds() > 0;
            return mayTry && bargeShared() ? 1 : -1;
        }

        protected synchronized boolean tryReleaseShared(int unused) {
            if (ownReadHolds() == 0)
                throw new IllegalMonitorStateException("attempt to unlock read lock, not locked by current thread");
            countOwnReadHold(-1);
            return readHolds == 0;
        }
    }

    public ReentrantReadWriteLock() { this(false); }

    public ReentrantReadWriteLock(boolean fair) {
        sync = new Sync(fair);
        readLock = new ReadLock(sync);
        writeLock = new WriteLock(sync);
    }

    public ReadLock readLock() { return readLock; }

    public WriteLock writeLock() { return writeLock; }

    public final boolean isFair() { return sync.fair; }

    public boolean isWriteLocked() { return sync.isLocked(); }

    public boolean isWriteLockedByCurrentThread() { return sync.isHeldExclusively(); }

    public int getWriteHoldCount() { return sync.holdCount(); }

    public int getReadLockCount() { return sync.readHolds; }

    public int getReadHoldCount() { return sync.ownReadHolds(); }

    public final int getQueueLength() { return sync.getQueueLength(); }

    public final boolean hasQueuedThreads() { return sync.hasQueuedThreads(); }

    public final boolean hasQueuedThread(Thread thread) { return sync.isQueued(thread); }

    protected Thread getOwner() { return sync.owner(); }

    protected Collection<Thread> getQueuedThreads() { return sync.getQueuedThreads(); }

    public static class WriteLock extends Mutex.AsLock implements Lock {
        private WriteLock(Sync sync) { super(sync); }
    }

    public static class ReadLock implements Lock, Serializable {
        private final Sync sync;

        private ReadLock(Sync sync) { this.sync = sync; }

        public void lock() { sync.acquireShared(1); }

        public void lockInterruptibly() throws InterruptedException { sync.acquireSharedInterruptibly(1); }

        public boolean tryLock() { return sync.bargeShared(); }

        public boolean tryLock(long timeout, TimeUnit unit) throws InterruptedException {
            return sync.tryAcquireSharedNanos(1, unit.toNanos(timeout));
        }

        public void unlock() { sync.releaseShared(1); }

        public Condition newCondition() { throw new UnsupportedOperationException(); }
    }
}

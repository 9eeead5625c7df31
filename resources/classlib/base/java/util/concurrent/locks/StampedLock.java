package java.util.concurrent.locks;

import java.io.Serializable;
import java.util.concurrent.TimeUnit;

/** A read-write lock that is not reentrant, and that lets a reader go ahead and check afterwards that nobody wrote. */
public class StampedLock implements Serializable {
    /** The bit that tells a read lock's stamp from an optimistic one. */
    private static final long READING = 1L << 62;
    /** Ends a write, and leaves its thread a reader. */
    private static final int DOWNGRADE = 2;

    private final Sync sync = new Sync();

    private static final class Sync extends AbstractQueuedSynchronizer {
        /** It goes up at the start and at the end of each write, so it is odd during one. A stamp is a version. */
        volatile long version = 2;

        int readers() { return getState(); }

        boolean isWriting() { return version % 2 == 1; }

        protected synchronized boolean tryAcquire(int unused) {
            boolean free = readers() == 0 && !isWriting();
            if (free) version++;
            return free;
        }

        protected synchronized boolean tryRelease(int how) {
            version++;
            if (how == DOWNGRADE) setState(1);
            return true;
        }

        protected synchronized int tryAcquireShared(int unused) {
            if (isWriting()) return -1;
            setState(readers() + 1);
            return readers();
        }

        protected synchronized boolean tryReleaseShared(int unused) {
            setState(readers() - 1);
            return readers() == 0;
        }
    }

    public long writeLock() {
        sync.acquire(1);
        return sync.version;
    }

    public long readLock() {
        sync.acquireShared(1);
        return sync.version | READING;
    }

    public long tryWriteLock() { return sync.tryAcquire(1) ? sync.version : 0; }

    public long tryReadLock() { return sync.tryAcquireShared(1) >= 0 ? sync.version | READING : 0; }

    public long tryOptimisticRead() {
        long version = sync.version;
        return version % 2 == 0 ? version : 0;
    }

    public boolean validate(long stamp) { return (stamp & ~READING) == sync.version; }

    public void unlockWrite(long stamp) {
        if (!validate(stamp) || !isWriteLocked()) throw new IllegalMonitorStateException();
        sync.release(1);
    }

    public void unlockRead(long stamp) {
        if (!validate(stamp) || stamp < READING || !isReadLocked()) throw new IllegalMonitorStateException();
        sync.releaseShared(1);
    }

    public void unlock(long stamp) {
        if (isWriteLocked()) {
            unlockWrite(stamp);
        } else {
            unlockRead(stamp);
        }
    }

    /** These three give 0 if the stamp is stale or the lock cannot be had at once. */
    public long tryConvertToWriteLock(long stamp) {
        synchronized (sync) {
            if (!validate(stamp)) return 0;
            if (isWriteLocked()) return stamp;
            if (sync.readers() != (stamp < READING ? 0 : 1)) return 0;
            if (stamp >= READING) sync.tryReleaseShared(1);
            return tryWriteLock();
        }
    }

    public long tryConvertToReadLock(long stamp) {
        synchronized (sync) {
            if (!validate(stamp)) return 0;
            if (!isWriteLocked()) return stamp < READING ? tryReadLock() : isReadLocked() ? stamp : 0;
        }
        sync.release(DOWNGRADE);
        return stamp + 1 | READING;
    }

    public long tryConvertToOptimisticRead(long stamp) {
        if (!validate(stamp)) return 0;
        boolean wrote = stamp % 2 == 1;
        if (wrote || stamp >= READING) unlock(stamp);
        return wrote ? stamp + 1 : stamp & ~READING;
    }

    public boolean isWriteLocked() { return sync.isWriting(); }

    public boolean isReadLocked() { return sync.readers() > 0; }

    public int getReadLockCount() { return sync.readers(); }

    public long writeLockInterruptibly() throws InterruptedException {
        sync.acquireInterruptibly(1);
        return sync.version;
    }

    public long readLockInterruptibly() throws InterruptedException {
        sync.acquireSharedInterruptibly(1);
        return sync.version | READING;
    }

    public long tryWriteLock(long timeout, TimeUnit unit) throws InterruptedException {
        return sync.tryAcquireNanos(1, unit.toNanos(timeout)) ? sync.version : 0;
    }

    public long tryReadLock(long timeout, TimeUnit unit) throws InterruptedException {
        return sync.tryAcquireSharedNanos(1, unit.toNanos(timeout)) ? sync.version | READING : 0;
    }
}

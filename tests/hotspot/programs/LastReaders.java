import java.util.*;
import java.util.concurrent.locks.*;

/** A read-write lock keeps the counter of its latest reader but the first, even when that one has unlocked. */
public class LastReaders {
    static final ReentrantReadWriteLock[] LOCKS = new ReentrantReadWriteLock[4000];
    static final Runnable LOCK = () -> { for (ReentrantReadWriteLock lock : LOCKS) lock.readLock().lock(); };
    static final Runnable UNLOCK = () -> { for (ReentrantReadWriteLock lock : LOCKS) lock.readLock().unlock(); };

    static long used() throws Exception {
        Thread.sleep(30);
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
    static void elsewhere(Runnable... steps) throws Exception {
        Thread thread = new Thread(() -> { for (Runnable step : steps) step.run(); });
        thread.start();
        thread.join();
    }
    static void report(String what, long before) throws Exception {
        long each = Math.round((used() - before) / 8.0 / LOCKS.length) * 8;
        System.out.println(what + ": " + each + " bytes, holding " + LOCKS[0].getReadHoldCount() + " of " + LOCKS[0].getReadLockCount());
    }

    public static void main(String[] args) throws Exception {
        Arrays.setAll(LOCKS, i -> new ReentrantReadWriteLock());
        elsewhere();
        report("unused", used());
        long before = used();
        Arrays.setAll(LOCKS, i -> new ReentrantReadWriteLock());
        LOCK.run();
        report("one reader", before);
        elsewhere(LOCK, UNLOCK);
        report("a second has come and gone", before);
        elsewhere(LOCK, UNLOCK, LOCK, LOCK, () -> System.out.println("a third holds " + LOCKS[0].getReadHoldCount()), UNLOCK, UNLOCK, () -> {
            try {
                LOCKS[0].readLock().unlock();
            } catch (IllegalMonitorStateException refused) {
                System.out.println("and cannot unlock once more");
            }
        });
        report("and a third", before);
        UNLOCK.run();
        report("no reader", before);
        Arrays.fill(LOCKS, null);
        System.out.println("an unused lock: " + Math.round((before - used()) / 8.0 / LOCKS.length) * 8);
    }
}

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;

/** Three threads take turns by conditions; then timed, interrupted and read-write locking. */
public class LocksAndConditions {
    static final ReentrantLock LOCK = new ReentrantLock(true);
    static int turn;

    static void inOtherThread(Callable<Object> action, boolean interrupt) throws InterruptedException {
        Thread thread = new Thread(() -> {
            try {
                System.out.println(action.call());
            } catch (Exception e) {
                System.out.println(e);
            }
        });
        thread.start();
        if (interrupt) {
            Thread.sleep(50);
            thread.interrupt();
        }
        thread.join();
    }

    public static void main(String[] args) throws InterruptedException {
        Condition[] turns = {LOCK.newCondition(), LOCK.newCondition(), LOCK.newCondition()};
        List<Thread> players = new ArrayList<>();
        for (int i = 2; i >= 0; i--) {
            int me = i;
            players.add(new Thread(() -> {
                for (int round = 0; round < 4; round++) {
                    LOCK.lock();
                    try {
                        while (turn != me) turns[me].awaitUninterruptibly();
                        System.out.print((char) ('A' + me));
                        turn = (me + 1) % 3;
                        turns[turn].signal();
                    } finally {
                        LOCK.unlock();
                    }
                }
            }));
        }
        players.forEach(Thread::start);
        for (Thread player : players) player.join();
        LOCK.lock();
        LOCK.lock();
        System.out.println(" " + LOCK.getHoldCount() + " " + turns[0].await(20, TimeUnit.MILLISECONDS) + " "
                + LOCK.getHoldCount());
        inOtherThread(() -> LOCK.tryLock(20, TimeUnit.MILLISECONDS), false);
        inOtherThread(() -> {
            LOCK.lockInterruptibly();
            return "locked";
        }, true);
        inOtherThread(() -> {
            LOCK.unlock();
            return "unlocked";
        }, false);
        ReentrantReadWriteLock shared = new ReentrantReadWriteLock();
        shared.writeLock().lock();
        shared.readLock().lock();
        inOtherThread(() -> shared.readLock().tryLock(), false);
        shared.writeLock().unlock();
        inOtherThread(()
                              -> shared.readLock().tryLock() + " " + shared.writeLock().tryLock() + " "
                        + shared.getReadLockCount(),
                false);
        LockSupport.unpark(Thread.currentThread());
        LockSupport.park();
        System.out.println("the permit was waiting");
    }
}

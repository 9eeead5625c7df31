import java.util.concurrent.Phaser;
import java.util.concurrent.atomic.AtomicIntegerFieldUpdater;
import java.util.concurrent.atomic.AtomicMarkableReference;
import java.util.concurrent.locks.StampedLock;

/** A phaser, optimistic reading, and an atomic field. */
public class ConcurrentExtras {
    static final AtomicIntegerFieldUpdater<ConcurrentExtras> HITS =
            AtomicIntegerFieldUpdater.newUpdater(ConcurrentExtras.class, "hits");

    volatile int hits;

    public static void main(String[] args) throws InterruptedException {
        ConcurrentExtras shared = new ConcurrentExtras();
        Phaser phaser = new Phaser(1) {
            @Override
            protected boolean onAdvance(int phase, int parties) {
                System.out.println("phase " + phase + ": " + shared.hits + " hits");
                return parties == 0;
            }
        };
        for (int worker = 1; worker <= 3; worker++) {
            int rounds = worker;
            phaser.register();
            new Thread(() -> {
                for (int round = 0; round < rounds; round++) {
                    for (int i = 0; i < 500; i++) HITS.incrementAndGet(shared);
                    phaser.arriveAndAwaitAdvance();
                }
                phaser.arriveAndDeregister();
            }).start();
        }
        phaser.arriveAndDeregister();
        while (!phaser.isTerminated()) Thread.sleep(10);
        StampedLock lock = new StampedLock();
        long hopeful = lock.tryOptimisticRead();
        lock.unlockRead(lock.readLock());
        System.out.println(lock.validate(hopeful));
        long writing = lock.writeLock();
        System.out.println(lock.tryOptimisticRead() + " " + lock.tryReadLock());
        lock.unlock(writing);
        System.out.println(lock.validate(hopeful));
        AtomicMarkableReference<String> marked = new AtomicMarkableReference<>("a", false);
        System.out.println(marked.compareAndSet("a", "b", true, true) + " " + marked.attemptMark("a", true) + " "
                + marked.isMarked());
    }
}

import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;

/** Ways to wait for a sleeping thread without sleeping. Turn by turn, each would take minutes. */
public class BusyWaits {
    static final AtomicReference<Thread> OWNER = new AtomicReference<>();

    static void waitFor(String way, Runnable afterSleep, Runnable waiting) throws InterruptedException {
        long start = System.nanoTime();
        Thread sleeper = new Thread(() -> {
            try {
                Thread.sleep(3000);
            } catch (InterruptedException unexpected) {
                return;
            }
            afterSleep.run();
        });
        sleeper.start();
        waiting.run();
        System.out.println(way + ": " + (System.nanoTime() - start) / 1_000_000_000 + " s");
        sleeper.join();
    }

    public static void main(String[] args) throws InterruptedException {
        Thread main = Thread.currentThread();
        OWNER.set(new Thread());
        waitFor("compare and set", () -> OWNER.set(null), () -> {
            while (!OWNER.compareAndSet(null, Thread.currentThread())) {}
        });
        waitFor("interrupt", main::interrupt, () -> {
            while (!Thread.interrupted()) {}
        });
        waitFor("yield", () -> {}, () -> {
            while (Thread.activeCount() > 1) Thread.yield();
        });
        AtomicInteger counter = new AtomicInteger();
        for (long i = 0; i < 50_000_000L; i++) counter.incrementAndGet();
        System.out.println(counter);
    }
}

import java.util.concurrent.atomic.AtomicInteger;

/**
 * Times the compiled loops that courses on the memory model compare, and says only which is clearly the slower. With an
 * int for a counter, a real compiler would unroll some of them, and merge their locks and fences.
 */
public class AtomicCosts {
    static final int TURNS = 4_000_000;
    static final Object BIASED = new Object(), HASHED = new Object();
    static final AtomicInteger ATOMIC = new AtomicInteger();
    static int plain;
    static volatile int fenced;

    static class Line {
        int afterHeader;
        volatile int left, right;
        int pad0, pad1, pad2, pad3, pad4, pad5, pad6, pad7, pad8, pad9, padA, padB, padC, padD, padE, padF;
        volatile int far;
    }

    static void plainWrites() { for (int i = 0; i < TURNS; i++) plain += i; }
    static void volatileWrites() { for (int i = 0; i < TURNS; i++) fenced += i; }
    static void atomicAdds() { for (int i = 0; i < TURNS; i++) ATOMIC.incrementAndGet(); }
    static void biasedLocks() { for (long i = 0; i < TURNS; i++) synchronized (BIASED) { plain++; } }
    static void plainLocks() { for (long i = 0; i < TURNS; i++) synchronized (HASHED) { plain++; } }

    static void beside(Runnable other, Runnable own) {
        Thread thread = new Thread(other);
        thread.start();
        own.run();
        while (thread.isAlive()) Thread.yield();
    }

    static long time(Runnable work) {
        long best = Long.MAX_VALUE;
        for (int round = 0; round < 4; round++) {
            long start = System.nanoTime();
            work.run();
            best = Math.min(best, System.nanoTime() - start);
        }
        return best;
    }

    static void compare(String first, Runnable one, String second, Runnable other) {
        System.out.println(first + (time(one) * 4 < time(other) * 3 ? " beats " : " does not beat ") + second);
    }

    public static void main(String[] args) {
        HASHED.hashCode();
        compare("a plain write", AtomicCosts::plainWrites, "a volatile one", AtomicCosts::volatileWrites);
        compare("an atomic", AtomicCosts::atomicAdds, "a lock", AtomicCosts::plainLocks);
        compare("a biased lock", AtomicCosts::biasedLocks, "another", AtomicCosts::plainLocks);
        Line line = new Line();
        Runnable left = () -> { for (long i = 0; i < TURNS; i++) line.left = (int) i; };
        Runnable right = () -> { for (long i = 0; i < TURNS; i++) line.right = (int) i; };
        Runnable far = () -> { for (long i = 0; i < TURNS; i++) line.far = (int) i; };
        compare("padding", () -> beside(far, left), "false sharing", () -> beside(right, left));
    }
}

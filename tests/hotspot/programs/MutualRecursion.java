/** Overflows through three kinds of frame in turn, twice on the main thread and once on a thread with its own size. */
public class MutualRecursion implements Runnable {
    int depth;

    synchronized long locked(long a, double b) {
        depth++;
        return a + guarded((int) b);
    }

    int guarded(int n) {
        try {
            return plain(this, n);
        } finally {
            n++;
        }
    }

    static int plain(MutualRecursion self, int n) {
        return (int) self.locked(n, n);
    }

    public void run() {
        depth = 0;
        try {
            locked(1, 2);
        } catch (StackOverflowError e) {
            System.out.println("depth " + depth + ", holds the lock: " + Thread.holdsLock(this));
            System.out.println("frames in the trace " + e.getStackTrace().length);
        }
    }

    public static void main(String[] args) throws InterruptedException {
        MutualRecursion recursion = new MutualRecursion();
        recursion.run();
        recursion.run();
        Thread thread = new Thread(null, recursion, "roomy", 3 << 20);
        thread.start();
        thread.join();
    }
}

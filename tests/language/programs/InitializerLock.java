/** A second thread waits while the first runs a class's initializer, which runs only once. */
public class InitializerLock {
    static class Slow {
        static final String BY = Thread.currentThread().getName();
        static {
            System.out.println("initializing");
            try {
                Thread.sleep(300);
            } catch (InterruptedException e) {
                throw new AssertionError(e);
            }
            System.out.println("initialized");
        }
    }

    public static void main(String[] args) throws InterruptedException {
        Thread first = new Thread(() -> Slow.BY.length(), "first");
        first.start();
        Thread.sleep(150);
        System.out.println("main asks");
        System.out.println("initialized by " + Slow.BY);
    }
}

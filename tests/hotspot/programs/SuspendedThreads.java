/** Thread.suspend keeps a thread's monitors and its state, and a resume that comes first is lost. */
@SuppressWarnings({"deprecation", "removal"})
public class SuspendedThreads {
    static final Object LOCK = new Object();
    static volatile long ticks;

    static Thread daemon(Runnable task) throws InterruptedException {
        Thread thread = new Thread(task);
        thread.setDaemon(true);
        thread.start();
        Thread.sleep(200);
        return thread;
    }

    static void suspendInLock() {
        synchronized (LOCK) {
            System.out.println("has the lock");
            Thread.currentThread().suspend();
        }
    }

    static boolean ticksOn() throws InterruptedException {
        long before = ticks;
        Thread.sleep(200);
        return ticks > before;
    }

    public static void main(String[] args) throws InterruptedException {
        try {
            new Thread().resume();
        } catch (UnsupportedOperationException refused) {
            System.out.println("refused");
            return;
        }
        Thread first = daemon(SuspendedThreads::suspendInLock);
        Thread second = daemon(SuspendedThreads::suspendInLock);
        System.out.println(first.getState() + " " + second.getState());
        second.resume();
        first.resume();
        Thread.sleep(200);
        System.out.println(first.getState() + " " + second.getState());
        second.resume();

        Thread ticker = daemon(() -> {
            try {
                for (;; ticks++) Thread.sleep(10);
            } catch (InterruptedException unexpected) {
                return;
            }
        });
        ticker.suspend();
        System.out.println("suspended, it ticks: " + ticksOn());
        ticker.resume();
        System.out.println("resumed, it ticks: " + ticksOn());
    }
}

// jdks: 8 17
/** After main dies the JVM waits for user threads, not for daemons, and then runs its hooks. */
public class ShutdownSequence {
    public static void main(String[] args) throws InterruptedException {
        Thread main = Thread.currentThread();
        Thread handled = new Thread(() -> { throw new IllegalStateException("handled"); }, "worker");
        handled.setUncaughtExceptionHandler((thread, e) -> System.out.println(thread.getName() + " threw " + e));
        handled.start();
        handled.join();
        Thread daemon = new Thread(() -> {
            while (true) Thread.yield();
        });
        daemon.setDaemon(true);
        daemon.start();
        Thread withdrawn = new Thread(() -> System.out.println("withdrawn hook"));
        Runtime.getRuntime().addShutdownHook(withdrawn);
        Runtime.getRuntime().addShutdownHook(
                new Thread(() -> System.out.println("hook; daemon alive " + daemon.isAlive())));
        System.out.println(Runtime.getRuntime().removeShutdownHook(withdrawn));
        new Thread(() -> {
            try {
                main.join();
            } catch (InterruptedException e) {
                return;
            }
            System.out.println("main is " + main.getState());
        }).start();
        throw new UnsupportedOperationException("from main");
    }
}

package java.lang.ref;

/**
 * The VM makes one of these for each object whose class overrides finalize(). It is used once, so finalize() runs
 * once.
 */
final class Finalizer extends FinalReference<Object> {
    private static final ReferenceQueue<Object> queue = new ReferenceQueue<>();
    /** The newest of a list that keeps every Finalizer alive until it has run. */
    private static Finalizer unfinalized;

    private Finalizer older;
    private Finalizer newer;

    private Finalizer(Object object) { super(object, Finalizer.queue); }

    static synchronized void register(Object object) {
        Finalizer finalizer = new Finalizer(object);
        finalizer.older = unfinalized;
        if (unfinalized != null) unfinalized.newer = finalizer;
        unfinalized = finalizer;
    }

    static int queuedCount() { return (int) queue.queueLength; }

    static void runQueued() { runAside(Finalizer::drainQueue); }

    /** Of the live objects too, the newest first. */
    static void runAll() {
        runAside(() -> {
            for (Finalizer next = unfinalized; next != null; next = unfinalized) next.runFinalize();
        });
    }

    /** A thread is made for it, so that finalizers never run with the caller's locks or ThreadLocals. */
    private static void runAside(Runnable work) {
        Thread helper = new Thread(LangAccess.systemThreadGroup(), work, "Secondary finalizer");
        helper.start();
        try {
            helper.join();
        } catch (InterruptedException woken) {
            Thread.currentThread().interrupt();
        }
    }

    private static void drainQueue() {
        while (ReferenceHandler.handleOne()) continue;
        for (Reference<?> next = queue.poll(); next != null; next = queue.poll()) ((Finalizer) next).runFinalize();
    }

    private void runFinalize() {
        synchronized (Finalizer.class) {
            if (unfinalized == this) unfinalized = older;
            if (older != null) older.newer = newer;
            if (newer != null) newer.older = older;
            older = newer = null;
        }
        try {
            LangAccess.callFinalize(referent);
        } catch (Throwable ignored) {
            // The language specification has what a finalizer throws ignored.
        }
        referent = null;
    }

    /** What the Finalizer thread does. */
    static final class Loop implements Runnable {
        @Override
        public void run() {
            while (true) {
                try {
                    ((Finalizer) queue.remove()).runFinalize();
                } catch (InterruptedException ignored) {
                    continue;
                }
            }
        }
    }
}

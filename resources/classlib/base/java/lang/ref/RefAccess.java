package java.lang.ref;

/** Lets the rest of jvmlab's library reach what is private to this package. The JDK has no such class. */
public final class RefAccess {
    private RefAccess() {}

    public static void startThreads(ThreadGroup group) {
        LangAccess.startSystemThread(group, new ReferenceHandler(), "Reference Handler", Thread.MAX_PRIORITY);
        LangAccess.startSystemThread(group, new Finalizer.Loop(), "Finalizer", Thread.MAX_PRIORITY - 2);
    }

    public static boolean handlePendingReference() { return ReferenceHandler.handleOne(); }

    public static void registerFinalizer(Object object) { Finalizer.register(object); }

    public static void runFinalizers() { Finalizer.runQueued(); }

    public static int queuedFinalizers() { return Finalizer.queuedCount(); }
}

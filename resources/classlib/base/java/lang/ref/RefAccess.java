package java.lang.ref;

/** Lets the rest of jvmlab's library reach what is private to this package. The JDK has no such class. */
public final class RefAccess {
    private RefAccess() {}

    /** What the JVM's thread of this name runs, or null. */
    public static Runnable taskOfThread(String name) {
        if (name.equals("Reference Handler")) return new ReferenceHandler();
        return name.equals("Finalizer") ? new Finalizer.Loop() : null;
    }

    public static boolean handlePendingReference() { return ReferenceHandler.handleOne(); }

    public static void registerFinalizer(Object object) { Finalizer.register(object); }

    public static void runFinalizers() { Finalizer.runQueued(); }

    public static void finalizeAll() { Finalizer.runAll(); }

    public static int queuedFinalizers() { return Finalizer.queuedCount(); }
}

package jvmlab.vm;

/** Initializes a class in the order of JVMS 5.5. The VM has already marked it as this thread's to initialize. */
final class Initializer {
    private Initializer() {}

    static void initialize(Class<?> type) {
        boolean succeeded = false;
        try {
            initializeSupertypes(type);
            runInitializer(type);
            succeeded = true;
        } catch (Error error) {
            throw error;
        } catch (Throwable other) {
            throw new ExceptionInInitializerError(other);
        } finally {
            finish(type, succeeded);
        }
    }

    private static native void initializeSupertypes(Class<?> type);

    private static native void runInitializer(Class<?> type);

    /** Wakes the threads that wait for the class. If it has not succeeded, the class can never be used. */
    private static native void finish(Class<?> type, boolean succeeded);
}

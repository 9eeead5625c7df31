package java.lang.ref;

/**
 * The thread that follows up each collection: it runs the cleaners of dead buffers, and puts references in their
 * queues.
 */
final class ReferenceHandler implements Runnable {
    @Override
    public void run() {
        while (true) {
            awaitPending();
            handleOne();
        }
    }

    /** False if the pending list was empty. A thread that is short of direct memory calls this too. */
    static boolean handleOne() {
        Reference<?> reference = takePending();
        if (reference == null) return false;
        if (reference instanceof sun.misc.Cleaner) {
            ((sun.misc.Cleaner) reference).clean();
        } else {
            reference.moveToQueue();
        }
        return true;
    }

    private static native void awaitPending();

    private static native Reference<?> takePending();
}

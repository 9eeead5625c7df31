package java.util.concurrent.atomic;

/** A reference with a version number, which tells a value that was changed and changed back from one left alone. */
public class AtomicStampedReference<V> {
    private V reference;
    private int stamp;

    public AtomicStampedReference(V reference, int stamp) {
        this.reference = reference;
        this.stamp = stamp;
    }

    public synchronized V getReference() { return reference; }

    public synchronized int getStamp() { return stamp; }

    public synchronized V get(int[] stampHolder) {
        stampHolder[0] = stamp;
        return reference;
    }

    public synchronized void set(V update, int newStamp) {
        reference = update;
        stamp = newStamp;
    }

    public synchronized boolean attemptStamp(V expected, int newStamp) {
        return compareAndSet(expected, expected, stamp, newStamp);
    }

    public synchronized boolean compareAndSet(V expected, V update, int expectedStamp, int newStamp) {
        boolean unchanged = reference == expected && stamp == expectedStamp;
        if (unchanged) set(update, newStamp);
        return unchanged;
    }
}

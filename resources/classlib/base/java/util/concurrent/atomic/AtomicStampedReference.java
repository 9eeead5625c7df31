package java.util.concurrent.atomic;

/** A reference with a version number, which tells a value that was changed and changed back from one left alone. */
public class AtomicStampedReference<V> {
    private volatile Pair<V> pair;

    /** Each change makes a new one, as in the JDK. */
    private static final class Pair<V> {
        final V reference;
        final int stamp;

        Pair(V reference, int stamp) {
            this.reference = reference;
            this.stamp = stamp;
        }
    }

    public AtomicStampedReference(V reference, int stamp) { pair = new Pair<>(reference, stamp); }

    public V getReference() { return pair.reference; }

    public int getStamp() { return pair.stamp; }

    public synchronized V get(int[] stampHolder) {
        stampHolder[0] = pair.stamp;
        return pair.reference;
    }

    public synchronized void set(V update, int newStamp) {
        if (update != pair.reference || newStamp != pair.stamp) pair = new Pair<>(update, newStamp);
    }

    public synchronized boolean attemptStamp(V expected, int newStamp) {
        return compareAndSet(expected, expected, pair.stamp, newStamp);
    }

    public boolean weakCompareAndSet(V expected, V update, int expectedStamp, int newStamp) {
        return compareAndSet(expected, update, expectedStamp, newStamp);
    }

    public synchronized boolean compareAndSet(V expected, V update, int expectedStamp, int newStamp) {
        boolean unchanged = pair.reference == expected && pair.stamp == expectedStamp;
        if (unchanged) set(update, newStamp);
        return unchanged;
    }
}

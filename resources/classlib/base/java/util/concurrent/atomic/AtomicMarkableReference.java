package java.util.concurrent.atomic;

/** A reference and a boolean that change together. */
public class AtomicMarkableReference<V> {
    private final AtomicStampedReference<V> stamped;

    public AtomicMarkableReference(V reference, boolean mark) {
        stamped = new AtomicStampedReference<V>(reference, stampOf(mark));
    }

    private static int stampOf(boolean mark) { return mark ? 1 : 0; }

    public V getReference() { return stamped.getReference(); }

    public boolean isMarked() { return stamped.getStamp() != 0; }

    public V get(boolean[] markHolder) {
        int[] stamp = new int[1];
        V reference = stamped.get(stamp);
        markHolder[0] = stamp[0] != 0;
        return reference;
    }

    public void set(V update, boolean mark) { stamped.set(update, stampOf(mark)); }

    public boolean attemptMark(V expected, boolean mark) { return stamped.attemptStamp(expected, stampOf(mark)); }

    public boolean weakCompareAndSet(V expected, V update, boolean expectedMark, boolean mark) {
        return compareAndSet(expected, update, expectedMark, mark);
    }

    public boolean compareAndSet(V expected, V update, boolean expectedMark, boolean mark) {
        return stamped.compareAndSet(expected, update, stampOf(expectedMark), stampOf(mark));
    }
}

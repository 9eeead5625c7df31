package java.lang.ref;

/** Cleared before the heap overflows, or when it has gone unused for longer than the free heap allows. */
public class SoftReference<T> extends Reference<T> {
    /** The clock at the last use. The allowance is -XX:SoftRefLRUPolicyMSPerMB for each free megabyte. */
    private long timestamp = clock();

    public SoftReference(T referent) { super(referent, null); }

    public SoftReference(T referent, ReferenceQueue<? super T> queue) { super(referent, queue); }

    /** The time of the last collection, in milliseconds. */
    private static native long clock();

    @Override
    public T get() {
        timestamp = clock();
        return referent;
    }
}

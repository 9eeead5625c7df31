package java.lang.ref;

/** Cleared by the first collection that finds no strong or soft path to the referent. */
public class WeakReference<T> extends Reference<T> {
    public WeakReference(T referent) { super(referent, null); }

    public WeakReference(T referent, ReferenceQueue<? super T> queue) { super(referent, queue); }
}

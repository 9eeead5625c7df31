package java.lang.ref;

import jvmlab.vm.Traits;

/**
 * An object that refers to another without keeping it alive. When a collection finds that nothing stronger reaches the
 * referent, it clears the reference and puts it on the pending list. The Reference Handler thread takes it from there.
 */
public abstract class Reference<T> {
    /** The collectors do not follow this field as they do others. */
    T referent;
    /** Null if there is none, or once this reference has been put in it. */
    private ReferenceQueue<? super T> queue;
    /** While this reference is in its queue, the one after it, or itself if it is the last. */
    Reference<?> next;
    /** HotSpot links the pending list through this field. Here it only gives a Reference its true size. */
    private Reference<?> discovered;

    Reference(T referent, ReferenceQueue<? super T> queue) {
        this.referent = referent;
        this.queue = queue;
    }

    public T get() { return referent; }

    public final boolean refersTo(T object) { return referent == object; }

    public void clear() { referent = null; }

    public boolean isEnqueued() { return next != null; }

    public boolean enqueue() {
        if (Traits.isOn("library.enqueueClears")) referent = null;
        return moveToQueue();
    }

    final boolean moveToQueue() {
        ReferenceQueue<? super T> target = queue;
        if (target == null) return false;
        synchronized (target.lock) {
            if (queue == null) return false;
            queue = null;
            target.add(this);
        }
        return true;
    }

    /** Keeps the object alive until this call, since an argument is a root. */
    public static void reachabilityFence(Object object) {}

    @Override
    protected Object clone() throws CloneNotSupportedException {
        throw new CloneNotSupportedException();
    }
}

package java.lang.ref;

/** Never gives its referent. It only tells, through its queue, that the referent has died for good. */
public class PhantomReference<T> extends Reference<T> {
    public PhantomReference(T referent, ReferenceQueue<? super T> queue) { super(referent, queue); }

    @Override
    public T get() {
        return null;
    }
}

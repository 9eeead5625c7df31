package java.lang.ref;

/** The one kind of reference that a collection does not clear: it keeps the dead referent for its finalizer. */
class FinalReference<T> extends Reference<T> {
    FinalReference(T referent, ReferenceQueue<? super T> queue) { super(referent, queue); }
}

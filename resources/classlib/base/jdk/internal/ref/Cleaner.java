package jdk.internal.ref;

/** What sun.misc.Cleaner is called from JDK 9. */
public final class Cleaner extends sun.misc.Cleaner {
    public Cleaner(Object owner, Runnable thunk) { super(owner, thunk); }
}

package sun.misc;

import java.lang.ref.PhantomReference;
import jvmlab.vm.Traits;

/**
 * The phantom reference that frees a direct buffer's memory. It has no queue: when a collection finds the buffer dead,
 * the Reference Handler thread calls clean() itself. From JDK 9 its name is jdk.internal.ref.Cleaner.
 */
public class Cleaner extends PhantomReference<Object> {
    private static final boolean HAS_MOVED = Traits.isOn("library.modules");

    /** The newest of a list that keeps every cleaner alive until it has run. */
    private static Cleaner first;

    private Cleaner older;
    private Cleaner newer;
    /** Null once it has run. */
    private Runnable thunk;

    protected Cleaner(Object owner, Runnable thunk) {
        super(owner, null);
        this.thunk = thunk;
    }

    public static Cleaner create(Object owner, Runnable thunk) {
        if (thunk == null) return null;
        return link(HAS_MOVED ? new jdk.internal.ref.Cleaner(owner, thunk) : new Cleaner(owner, thunk));
    }

    private static synchronized Cleaner link(Cleaner cleaner) {
        cleaner.older = first;
        if (first != null) first.newer = cleaner;
        return first = cleaner;
    }

    /** Runs the action, if it has not run. A program may call this to free a buffer by hand. */
    public void clean() {
        Runnable action;
        synchronized (Cleaner.class) {
            action = thunk;
            if (action == null) return;
            thunk = null;
            if (newer == null) {
                first = older;
            } else {
                newer.older = older;
            }
            if (older != null) older.newer = newer;
            older = newer = null;
        }
        action.run();
    }
}

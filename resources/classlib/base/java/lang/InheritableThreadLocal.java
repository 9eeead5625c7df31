package java.lang;

/** A ThreadLocal whose value a new thread takes from the thread that made it. */
public class InheritableThreadLocal<T> extends ThreadLocal<T> {
    public InheritableThreadLocal() {}

    protected T childValue(T parentValue) { return parentValue; }

    @SuppressWarnings("unchecked")
    final Object inherit(Object parentValue) {
        return childValue((T) parentValue);
    }

    @Override
    ThreadLocalMap mapOf(Thread thread) {
        if (thread.inheritableThreadLocals == null) thread.inheritableThreadLocals = new ThreadLocalMap();
        return thread.inheritableThreadLocals;
    }
}

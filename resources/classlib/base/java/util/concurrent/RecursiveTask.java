package java.util.concurrent;

/** A fork-join task with a result. */
public abstract class RecursiveTask<V> extends ForkJoinTask<V> {
    private V result;

    protected abstract V compute();

    public final V getRawResult() { return result; }

    protected final void setRawResult(V value) { result = value; }

    protected final boolean exec() {
        result = compute();
        return true;
    }
}

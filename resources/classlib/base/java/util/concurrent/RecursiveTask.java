package java.util.concurrent;

/** A fork-join task with a result. */
public abstract class RecursiveTask<V> extends ForkJoinTask<V> {
    protected abstract V compute();

    final V work() { return compute(); }
}

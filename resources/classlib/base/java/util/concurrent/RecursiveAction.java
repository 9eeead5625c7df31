package java.util.concurrent;

/** A fork-join task without a result. */
public abstract class RecursiveAction extends ForkJoinTask<Void> {
    protected abstract void compute();

    final Void work() {
        compute();
        return null;
    }
}

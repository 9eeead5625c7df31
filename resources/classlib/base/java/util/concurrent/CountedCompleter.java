package java.util.concurrent;

import java.util.concurrent.atomic.AtomicInteger;

/** A fork-join task that is complete when all its parts have reported, so that no thread waits for them. */
public abstract class CountedCompleter<T> extends ForkJoinTask<T> {
    private final CountedCompleter<?> completer;
    private final AtomicInteger pending;

    protected CountedCompleter() { this(null, 0); }

    protected CountedCompleter(CountedCompleter<?> completer) { this(completer, 0); }

    protected CountedCompleter(CountedCompleter<?> completer, int pending) {
        this.completer = completer;
        this.pending = new AtomicInteger(pending);
    }

    public abstract void compute();

    public void onCompletion(CountedCompleter<?> caller) {}

    /** Whether the completer fails too. */
    public boolean onExceptionalCompletion(Throwable thrown, CountedCompleter<?> caller) { return true; }

    public final CountedCompleter<?> getCompleter() { return completer; }

    public final CountedCompleter<?> getRoot() { return completer == null ? this : completer.getRoot(); }

    public final int getPendingCount() { return pending.get(); }

    public final void setPendingCount(int count) { pending.set(count); }

    public final void addToPendingCount(int change) { pending.addAndGet(change); }

    public final boolean compareAndSetPendingCount(int expected, int count) {
        return pending.compareAndSet(expected, count);
    }

    /** Gives the count as it was. */
    public final int decrementPendingCountUnlessZero() {
        return pending.getAndUpdate(count -> count == 0 ? 0 : count - 1);
    }

    /** Counts down the nearest task, from this one up, that has parts pending. Those below it are complete. */
    public final void tryComplete() {
        CountedCompleter<?> caller = this;
        for (CountedCompleter<?> task = firstComplete(); task != null; task = task.nextComplete()) {
            task.onCompletion(caller);
            caller = task;
        }
    }

    /** The same, without onCompletion. */
    public final void propagateCompletion() {
        for (CountedCompleter<?> task = firstComplete(); task != null;) task = task.nextComplete();
    }

    public final CountedCompleter<?> firstComplete() { return decrementPendingCountUnlessZero() == 0 ? this : null; }

    public final CountedCompleter<?> nextComplete() {
        if (completer != null) return completer.firstComplete();
        quietlyComplete();
        return null;
    }

    public final void quietlyCompleteRoot() { getRoot().quietlyComplete(); }

    public void complete(T result) {
        setRawResult(result);
        onCompletion(this);
        quietlyComplete();
        if (completer != null) completer.tryComplete();
    }

    final void fail(Throwable thrown) {
        CountedCompleter<?> caller = this;
        for (CountedCompleter<?> task = this; task != null && task.settle(null, thrown); task = task.completer) {
            if (!task.onExceptionalCompletion(thrown, caller)) return;
            caller = task;
        }
    }

    /** Its parts may be in the queue, with no other worker to take them. */
    final void help() {
        runIfUnclaimed();
        while (!isDone() && getPool().runNewest()) continue;
    }

    protected final boolean exec() {
        compute();
        return false;
    }

    public T getRawResult() { return null; }

    protected void setRawResult(T result) {}
}

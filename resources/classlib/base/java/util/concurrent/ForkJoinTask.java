package java.util.concurrent;

import java.io.Serializable;
import java.util.Arrays;
import java.util.Collection;
import jvmlab.util.Deadline;

/** A task that a worker runs itself, rather than wait for it, if no other thread has started it. */
public abstract class ForkJoinTask<V> extends Promise<V> implements Future<V>, Serializable {
    private boolean claimed;
    /** While it is in a pool's queue: that pool, and what stands for it there. */
    transient ForkJoinPool pool;
    transient Runnable entry;

    public abstract V getRawResult();

    protected abstract void setRawResult(V value);

    /** Does the work. False leaves the task open, for another to complete. */
    protected abstract boolean exec();

    public static <T> ForkJoinTask<T> adapt(Callable<? extends T> task) {
        return new ForkJoinTask<T>() {
            public T getRawResult() { return value(); }

            protected void setRawResult(T value) { settle(value, null); }

            protected boolean exec() {
                try {
                    setRawResult(task.call());
                } catch (Exception failure) {
                    settle(null, failure);
                }
                return false;
            }
        };
    }

    public static <T> ForkJoinTask<T> adapt(Runnable task, T result) { return adapt(Executors.callable(task, result)); }

    public static ForkJoinTask<?> adapt(Runnable task) { return adapt(task, null); }

    public static boolean inForkJoinPool() { return Thread.currentThread() instanceof ForkJoinWorkerThread; }

    public static ForkJoinPool getPool() {
        return inForkJoinPool() ? ((ForkJoinWorkerThread) Thread.currentThread()).getPool() : null;
    }

    private synchronized boolean claim() {
        boolean free = !claimed && !isDone();
        claimed = true;
        return free;
    }

    /** A worker has taken it from the queue. */
    final void runTaken() {
        synchronized (this) {
            if (!claimed) pool = null;
        }
        runIfUnclaimed();
    }

    /** It leaves the queue at once, or every task that its joiner ran would stay in the heap until a worker is idle. */
    final void runIfUnclaimed() {
        if (!claim()) return;
        ForkJoinPool queuedIn = pool;
        if (queuedIn != null) queuedIn.withdraw(entry);
        pool = null;
        entry = null;
        try {
            if (exec()) quietlyComplete();
        } catch (Throwable thrown) {
            fail(thrown);
        }
    }

    void fail(Throwable thrown) { settle(null, thrown); }

    /** What a worker does before it waits for this task. */
    void help() { runIfUnclaimed(); }

    final boolean await(Deadline deadline) throws InterruptedException {
        if (inForkJoinPool()) help();
        return super.await(deadline);
    }

    public final ForkJoinTask<V> fork() {
        ForkJoinPool.current().execute(this);
        return this;
    }

    public final V join() {
        awaitUninterruptibly();
        if (failure() instanceof Error) throw(Error) failure();
        if (failure() != null)
            throw failure() instanceof RuntimeException ? (RuntimeException) failure()
                                                        : new RuntimeException(failure());
        return getRawResult();
    }

    public final V invoke() {
        runIfUnclaimed();
        return join();
    }

    public static void invokeAll(ForkJoinTask<?> first, ForkJoinTask<?> second) {
        invokeAll(Arrays.<ForkJoinTask<?>>asList(first, second));
    }

    public static void invokeAll(ForkJoinTask<?>... tasks) { invokeAll(Arrays.asList(tasks)); }

    public static <T extends ForkJoinTask<?>> Collection<T> invokeAll(Collection<T> tasks) {
        for (T task : tasks) task.fork();
        for (T task : tasks) task.invoke();
        return tasks;
    }

    public final void quietlyJoin() { awaitUninterruptibly(); }

    public final void quietlyInvoke() {
        runIfUnclaimed();
        quietlyJoin();
    }

    public final void quietlyComplete() { settle(getRawResult(), null); }

    public void complete(V value) {
        setRawResult(value);
        quietlyComplete();
    }

    public void completeExceptionally(Throwable thrown) {
        fail(thrown instanceof RuntimeException || thrown instanceof Error ? thrown : new RuntimeException(thrown));
    }

    public boolean cancel(boolean mayInterrupt) { return settleAsCancelled(null); }

    public final boolean isCompletedNormally() { return isDone() && failure() == null; }

    public final boolean isCompletedAbnormally() { return failure() != null; }

    public final Throwable getException() { return failure(); }
}

package java.util.concurrent;

import jvmlab.util.Deadline;

/** What every future is: a place for a value or a failure, which is filled once and can be waited for. */
abstract class Promise<V> implements Future<V> {
    private volatile boolean settled;
    private boolean cancelled;
    V value;
    Throwable failure;

    final synchronized boolean settle(V result, Throwable thrown) {
        if (settled) return false;
        value = result;
        failure = thrown;
        settled = true;
        notifyAll();
        return true;
    }

    final synchronized boolean settleAsCancelled() {
        cancelled |= !settled;
        return settle(null, new CancellationException());
    }

    public boolean isDone() { return settled; }

    public synchronized boolean isCancelled() { return cancelled; }

    synchronized boolean await(Deadline deadline) throws InterruptedException {
        while (!settled) {
            if (!deadline.await(this)) return false;
        }
        return true;
    }

    final void awaitUninterruptibly() {
        boolean interrupted = false;
        while (!settled) {
            try {
                await(Deadline.NEVER);
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        if (interrupted) Thread.currentThread().interrupt();
    }

    public V get() throws InterruptedException, ExecutionException {
        await(Deadline.NEVER);
        return report();
    }

    public V get(long timeout, TimeUnit unit) throws InterruptedException, ExecutionException, TimeoutException {
        if (!await(Deadline.after(timeout, unit))) throw new TimeoutException();
        return report();
    }

    /** What get gives as the cause of its exception. */
    Throwable cause() { return failure; }

    private V report() throws ExecutionException {
        if (cancelled) throw(CancellationException) failure;
        if (failure != null) throw new ExecutionException(cause());
        return value;
    }

    public String toString() {
        return super.toString()
                + (!settled                       ? "[Not completed]"
                                : failure == null ? "[Completed normally]"
                                                  : "[Completed exceptionally: " + failure + "]");
    }
}

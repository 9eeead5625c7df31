package java.util.concurrent;

import java.util.Collection;
import java.util.List;
import java.util.Objects;
import jvmlab.util.Reaper;

/** Shows only the ExecutorService side of a pool. The pool's threads hold the pool, but not this. */
class DelegatedExecutorService implements ExecutorService {
    private final ExecutorService pool;
    private Object reaper;

    DelegatedExecutorService(ExecutorService pool) { this.pool = Objects.requireNonNull(pool); }

    /** A wrapper whose collection shuts the pool down. */
    static ExecutorService shuttingDown(ExecutorService pool) {
        DelegatedExecutorService wrapper = new DelegatedExecutorService(pool);
        wrapper.reaper = Reaper.of(pool::shutdown, "retention.executorsFinalize");
        return wrapper;
    }

    public void execute(Runnable task) { pool.execute(task); }

    public void shutdown() { pool.shutdown(); }

    public List<Runnable> shutdownNow() { return pool.shutdownNow(); }

    public boolean isShutdown() { return pool.isShutdown(); }

    public boolean isTerminated() { return pool.isTerminated(); }

    public boolean awaitTermination(long timeout, TimeUnit unit) throws InterruptedException {
        return pool.awaitTermination(timeout, unit);
    }

    public <T> Future<T> submit(Callable<T> task) { return pool.submit(task); }

    public <T> Future<T> submit(Runnable task, T result) { return pool.submit(task, result); }

    public Future<?> submit(Runnable task) { return pool.submit(task); }

    public <T> List<Future<T>> invokeAll(Collection<? extends Callable<T>> tasks) throws InterruptedException {
        return pool.invokeAll(tasks);
    }

    public <T> List<Future<T>> invokeAll(Collection<? extends Callable<T>> tasks, long timeout, TimeUnit unit)
            throws InterruptedException {
        return pool.invokeAll(tasks, timeout, unit);
    }

    public <T> T invokeAny(Collection<? extends Callable<T>> tasks) throws InterruptedException, ExecutionException {
        return pool.invokeAny(tasks);
    }

    public <T> T invokeAny(Collection<? extends Callable<T>> tasks, long timeout, TimeUnit unit)
            throws InterruptedException, ExecutionException, TimeoutException {
        return pool.invokeAny(tasks, timeout, unit);
    }
}

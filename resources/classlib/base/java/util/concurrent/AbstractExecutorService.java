package java.util.concurrent;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import jvmlab.util.Deadline;

/** Builds submit and the invoke methods on execute. */
public abstract class AbstractExecutorService implements ExecutorService {
    protected <T> RunnableFuture<T> newTaskFor(Callable<T> task) { return new FutureTask<T>(task); }

    public <T> Future<T> submit(Callable<T> task) {
        RunnableFuture<T> future = newTaskFor(task);
        execute(future);
        return future;
    }

    public <T> Future<T> submit(Runnable task, T result) { return submit(Executors.callable(task, result)); }

    public Future<?> submit(Runnable task) { return submit(task, null); }

    public <T> List<Future<T>> invokeAll(Collection<? extends Callable<T>> tasks) throws InterruptedException {
        return invokeAll(tasks, Long.MAX_VALUE, TimeUnit.NANOSECONDS);
    }

    public <T> List<Future<T>> invokeAll(Collection<? extends Callable<T>> tasks, long timeout, TimeUnit unit)
            throws InterruptedException {
        Deadline deadline = timeout == Long.MAX_VALUE ? Deadline.NEVER : Deadline.after(timeout, unit);
        List<Future<T>> futures = new ArrayList<>();
        try {
            for (Callable<T> task : tasks) futures.add(submit(task));
            for (Future<T> future : futures) ((Promise<T>) future).await(deadline);
            return futures;
        } finally {
            cancelAll(futures);
        }
    }

    public <T> T invokeAny(Collection<? extends Callable<T>> tasks) throws InterruptedException, ExecutionException {
        return firstToSucceed(tasks, Deadline.NEVER).get();
    }

    public <T> T invokeAny(Collection<? extends Callable<T>> tasks, long timeout, TimeUnit unit)
            throws InterruptedException, ExecutionException, TimeoutException {
        Future<T> winner = firstToSucceed(tasks, Deadline.after(timeout, unit));
        if (winner == null) throw new TimeoutException();
        return winner.get();
    }

    /** Null if the time runs out. */
    private <T> Future<T> firstToSucceed(Collection<? extends Callable<T>> tasks, Deadline deadline)
            throws InterruptedException, ExecutionException {
        if (tasks.isEmpty()) throw new IllegalArgumentException();
        CompletionService<T> race = new ExecutorCompletionService<>(this);
        List<Future<T>> futures = new ArrayList<>();
        try {
            for (Callable<T> task : tasks) futures.add(race.submit(task));
            for (int running = futures.size();; running--) {
                try {
                    Future<T> next = deadline == Deadline.NEVER
                            ? race.take()
                            : race.poll(deadline.nanosLeft(), TimeUnit.NANOSECONDS);
                    if (next != null) next.get();
                    return next;
                } catch (ExecutionException failed) {
                    if (running == 1) throw failed;
                }
            }
        } finally {
            cancelAll(futures);
        }
    }

    private static void cancelAll(List<? extends Future<?>> futures) {
        for (Future<?> future : futures) future.cancel(true);
    }
}

package java.util.concurrent;

import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import jvmlab.util.Deadline;
import jvmlab.vm.Traits;

/** A pool of daemon threads for tasks that split themselves. They share one queue, where the JDK's steal work. */
public class ForkJoinPool extends AbstractExecutorService {
    /** How many more threads the common pool makes for blocked ones, and the most that any pool has. */
    private static final int COMMON_SPARES = 256;
    private static final int MOST_THREADS = 32767;
    private static final int POLLING_NANOS = 100_000;
    /** The values of the trait threads.forkJoinNumbering. */
    private static final int BY_COUNT = 0;
    private static final int BY_ODD_PLACE = 2;
    private static final int GOLDEN_RATIO = 0x9e3779b9;
    private static final AtomicInteger POOL_NUMBERS = new AtomicInteger();
    public static final ForkJoinWorkerThreadFactory defaultForkJoinWorkerThreadFactory = ForkJoinWorkerThread::plain;
    private static final ForkJoinPool COMMON = new ForkJoinPool("ForkJoinPool.commonPool",
            Math.max(1, Runtime.getRuntime().availableProcessors() - 1), defaultForkJoinWorkerThreadFactory, null);

    private final WorkQueue queue = new WorkQueue();
    private final ThreadPoolExecutor threads;
    private final int parallelism;
    private final String name;
    /** The places in the JDK's table of workers that are taken. Also the lock for workersMade. */
    private final BitSet places = new BitSet();
    private int workersMade;
    /** Workers that have said that they wait. Guarded by the monitor of `threads`. */
    private int blocked;

    /** The worker that went idle last is called first, so light work stays on one thread. */
    private static final class WorkQueue extends LinkedBlockingDeque<Runnable> {
        void callTakers() { takers.call(items.size(), true); }

        synchronized boolean offerToIdleWorker(Runnable task) { return idleTakers() > 0 && offer(task); }
    }

    /** A wait that a pool is told of. */
    public interface ManagedBlocker {
        boolean block() throws InterruptedException;
        boolean isReleasable();
    }

    /** Makes a pool's threads. */
    public interface ForkJoinWorkerThreadFactory {
        ForkJoinWorkerThread newThread(ForkJoinPool pool);
    }

    public ForkJoinPool() { this(Runtime.getRuntime().availableProcessors()); }

    public ForkJoinPool(int parallelism) { this(parallelism, defaultForkJoinWorkerThreadFactory, null, false); }

    /** The one queue is first in, first out, in either mode. */
    public ForkJoinPool(int parallelism, ForkJoinWorkerThreadFactory factory, Thread.UncaughtExceptionHandler handler,
            boolean asyncMode) {
        this("ForkJoinPool-" + POOL_NUMBERS.incrementAndGet(), parallelism, Objects.requireNonNull(factory), handler);
    }

    private ForkJoinPool(String name, int parallelism, ForkJoinWorkerThreadFactory factory,
            Thread.UncaughtExceptionHandler handler) {
        if (parallelism <= 0) throw new IllegalArgumentException();
        this.name = name;
        this.parallelism = parallelism;
        ThreadFactory workers = work -> {
            ForkJoinWorkerThread worker = factory.newThread(this);
            worker.work = work;
            if (handler != null) worker.setUncaughtExceptionHandler(handler);
            return worker;
        };
        long idleMillis = Traits.number("retention.forkJoinIdleMillis");
        threads = new ThreadPoolExecutor(parallelism, MOST_THREADS, idleMillis, TimeUnit.MILLISECONDS, queue, workers) {
            protected void afterExecute(Runnable task, Throwable thrown) { afterTask(); }
        };
        threads.allowCoreThreadTimeOut(true);
    }

    /** Gives a new worker its number. Some JDKs scatter their workers over a table, and name them by their places. */
    int takePlace() {
        synchronized (places) {
            workersMade++;
            if (Traits.number("threads.forkJoinNumbering") == BY_COUNT) return workersMade;
            int size = 2;
            while (size < parallelism || size <= places.cardinality()) size *= 2;
            int place = workersMade * GOLDEN_RATIO & (size - 1);
            while (places.get(place)) place = (place + 1) % size;
            places.set(place);
            return place;
        }
    }

    void freePlace(int place) {
        synchronized (places) { places.clear(place); }
    }

    String workerName(int place) {
        return name + "-worker-" + (Traits.number("threads.forkJoinNumbering") == BY_ODD_PLACE ? 2 * place + 1 : place);
    }

    private void afterTask() {
        if (this != COMMON || !queue.isEmpty() || !Traits.isOn("retention.commonPoolClearsLocals")) return;
        LangAccess.clearThreadLocals();
    }

    public static void managedBlock(ManagedBlocker blocker) throws InterruptedException {
        if (blocker.isReleasable()) return;
        ForkJoinPool pool = ForkJoinTask.getPool();
        try {
            if (pool != null) pool.addBlocked(1);
            while (!blocker.block() && !blocker.isReleasable()) continue;
        } finally {
            if (pool != null) pool.addBlocked(-1);
        }
    }

    /** Each blocked worker lets the pool have one more thread. */
    void addBlocked(int change) {
        synchronized (threads) {
            blocked += change;
            int wanted = parallelism + blocked;
            if (wanted > (this == COMMON ? parallelism + COMMON_SPARES : MOST_THREADS)) {
                if (change > 0) throw new RejectedExecutionException("Thread limit exceeded replacing blocked worker");
            } else {
                threads.resizeCore(wanted);
            }
        }
    }

    public static ForkJoinPool commonPool() { return COMMON; }

    public static int getCommonPoolParallelism() { return COMMON.getParallelism(); }

    static ForkJoinPool current() {
        ForkJoinPool own = ForkJoinTask.getPool();
        return own != null ? own : COMMON;
    }

    public int getParallelism() { return parallelism; }

    public int getPoolSize() { return threads.getPoolSize(); }

    public void execute(Runnable task) { hand(task); }

    /** Unlike other pools, it makes no thread while one is idle. */
    private void hand(Runnable task) {
        if (threads.isShutdown() || !queue.offerToIdleWorker(task)) threads.execute(task);
    }

    public void execute(ForkJoinTask<?> task) {
        Runnable entry = task::runTaken;
        task.entry = entry;
        task.pool = this;
        hand(entry);
    }

    void withdraw(Runnable entry) { queue.removeLastOccurrence(entry); }

    /** False if no task is queued. */
    boolean runNewest() {
        Runnable task = queue.pollLast();
        if (task != null) task.run();
        return task != null;
    }

    public int getActiveThreadCount() { return threads.getActiveCount(); }

    public boolean isQuiescent() { return queue.isEmpty() && getActiveThreadCount() == 0; }

    public boolean awaitQuiescence(long timeout, TimeUnit unit) {
        Deadline deadline = Deadline.after(timeout, unit);
        int self = ForkJoinTask.getPool() == this ? 1 : 0;
        while (runNewest() || getActiveThreadCount() > self) {
            if (deadline.nanosLeft() <= 0) return false;
            LockSupport.parkNanos(POLLING_NANOS);
        }
        return true;
    }

    public <T> ForkJoinTask<T> submit(ForkJoinTask<T> task) {
        execute(task);
        return task;
    }

    public <T> ForkJoinTask<T> submit(Callable<T> task) { return submit(ForkJoinTask.adapt(task)); }

    public <T> ForkJoinTask<T> submit(Runnable task, T result) { return submit(Executors.callable(task, result)); }

    public ForkJoinTask<?> submit(Runnable task) { return submit(task, null); }

    public <T> T invoke(ForkJoinTask<T> task) { return submit(task).join(); }

    public void shutdown() {
        if (this != COMMON) threads.shutdown();
    }

    public List<Runnable> shutdownNow() {
        return this == COMMON ? Collections.<Runnable>emptyList() : threads.shutdownNow();
    }

    public boolean isShutdown() { return threads.isShutdown(); }

    public boolean isTerminated() { return threads.isTerminated(); }

    public boolean awaitTermination(long timeout, TimeUnit unit) throws InterruptedException {
        return threads.awaitTermination(timeout, unit);
    }

    public void close() {
        if (this != COMMON) threads.close();
    }
}

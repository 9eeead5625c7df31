package java.util.concurrent;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import jvmlab.util.Deadline;
import jvmlab.vm.Sandbox;

/**
 * Runs tasks on threads that it keeps. A new task gets a new thread while there are fewer than the core size. After
 * that it is queued. Only if the queue refuses it are more threads made, up to the maximum; then it is rejected.
 * The threads outlive their tasks, and so does whatever a task leaves in a ThreadLocal.
 */
public class ThreadPoolExecutor extends AbstractExecutorService {
    private enum State { RUNNING, DRAINING, STOPPING, TERMINATED }

    private final BlockingQueue<Runnable> workQueue;
    /** Also the lock for everything that changes. */
    private final List<Worker> workers = new ArrayList<>();
    private volatile State state = State.RUNNING;
    private volatile int corePoolSize;
    private volatile int maximumPoolSize;
    private volatile long keepAliveNanos;
    private volatile boolean coreThreadsTimeOut;
    private volatile ThreadFactory threadFactory;
    private volatile RejectedExecutionHandler handler;
    private int largestPoolSize;
    private long completedTaskCount;

    public ThreadPoolExecutor(int core, int maximum, long keepAlive, TimeUnit unit, BlockingQueue<Runnable> queue) {
        this(core, maximum, keepAlive, unit, queue, new AbortPolicy());
    }

    public ThreadPoolExecutor(int core, int maximum, long keepAlive, TimeUnit unit, BlockingQueue<Runnable> queue,
            ThreadFactory factory) {
        this(core, maximum, keepAlive, unit, queue, factory, new AbortPolicy());
    }

    public ThreadPoolExecutor(int core, int maximum, long keepAlive, TimeUnit unit, BlockingQueue<Runnable> queue,
            RejectedExecutionHandler handler) {
        this(core, maximum, keepAlive, unit, queue, Executors.defaultThreadFactory(), handler);
    }

    public ThreadPoolExecutor(int core, int maximum, long keepAlive, TimeUnit unit, BlockingQueue<Runnable> queue,
            ThreadFactory factory, RejectedExecutionHandler handler) {
        if (core < 0 || maximum <= 0 || maximum < core || keepAlive < 0) throw new IllegalArgumentException();
        corePoolSize = core;
        maximumPoolSize = maximum;
        keepAliveNanos = unit.toNanos(keepAlive);
        workQueue = Objects.requireNonNull(queue);
        threadFactory = Objects.requireNonNull(factory);
        this.handler = Objects.requireNonNull(handler);
    }

    public void execute(Runnable task) {
        Objects.requireNonNull(task);
        if (!accept(task)) handler.rejectedExecution(task, this);
    }

    private boolean accept(Runnable task) {
        return startWorker(task, corePoolSize) || enqueue(task) || startWorker(task, maximumPoolSize);
    }

    /** It does not hold the pool's lock, for a program's own queue may wait in offer. */
    final boolean enqueue(Runnable task) {
        if (isShutdown() || !workQueue.offer(task)) return false;
        if (isShutdown() && workQueue.remove(task)) {
            synchronized (workers) { advanceShutdown(); }
            return false;
        }
        startWorker(null, Math.max(1, corePoolSize));
        return true;
    }

    /** The thread is started without the pool's lock, so the workers that were started before it can get going. */
    private boolean startWorker(Runnable firstTask, int limit) {
        Worker worker;
        synchronized (workers) {
            if (workers.size() >= limit) return false;
            if (isShutdown() && (state != State.DRAINING || firstTask != null || workQueue.isEmpty())) return false;
            worker = new Worker(firstTask);
            if (worker.thread == null) return false;
            workers.add(worker);
            largestPoolSize = Math.max(largestPoolSize, workers.size());
        }
        boolean started = false;
        try {
            worker.thread.start();
            started = true;
        } finally {
            if (!started) worker.retire(false);
        }
        return true;
    }

    private final class Worker implements Runnable {
        final Thread thread = threadFactory.newThread(this);
        Runnable task;
        boolean busy;

        Worker(Runnable firstTask) {
            task = firstTask;
            busy = firstTask != null;
        }

        public void run() {
            boolean died = true;
            try {
                while (task != null || findTask()) runTask();
                died = false;
            } finally {
                retire(died);
            }
        }

        private void runTask() {
            synchronized (workers) {
                busy = true;
                // An interrupt that only woke an idle worker is not meant for the task.
                if (state == State.STOPPING) {
                    thread.interrupt();
                } else {
                    Thread.interrupted();
                }
            }
            Throwable thrown = null;
            beforeExecute(thread, task);
            try {
                task.run();
            } catch (RuntimeException | Error e) {
                thrown = e;
                throw e;
            } finally {
                afterExecute(task, thrown);
                task = null;
                synchronized (workers) {
                    busy = false;
                    completedTaskCount++;
                }
            }
        }

        private boolean findTask() {
            boolean timedOut = false;
            while (task == null) {
                boolean spare;
                synchronized (workers) {
                    spare = coreThreadsTimeOut || workers.size() > corePoolSize;
                    boolean unwanted = workQueue.isEmpty() ? isShutdown() || (spare && timedOut)
                                                           : spare && timedOut && workers.size() > 1;
                    if (unwanted || workers.size() > maximumPoolSize || state == State.STOPPING) {
                        workers.remove(this);
                        return false;
                    }
                }
                try {
                    task = spare ? workQueue.poll(keepAliveNanos, TimeUnit.NANOSECONDS) : workQueue.take();
                    timedOut = true;
                } catch (InterruptedException woken) {
                    timedOut = false;
                }
            }
            return true;
        }

        /** A thread that a task killed is replaced. */
        void retire(boolean died) {
            synchronized (workers) {
                workers.remove(this);
                if (isShutdown()) advanceShutdown();
            }
            if (died) startWorker(null, maximumPoolSize);
        }
    }

    private void wakeIdleWorkers() {
        synchronized (workers) {
            for (Worker worker : workers) {
                if (!worker.busy || state == State.STOPPING) worker.thread.interrupt();
            }
        }
    }

    private void advanceShutdown() {
        wakeIdleWorkers();
        if (state == State.TERMINATED || !workers.isEmpty() || !workQueue.isEmpty()) return;
        terminated();
        state = State.TERMINATED;
        workers.notifyAll();
    }

    public void shutdown() {
        if (Sandbox.manager != null) Sandbox.check("modifyThread");
        synchronized (workers) {
            if (state == State.RUNNING) state = State.DRAINING;
            advanceShutdown();
        }
    }

    public List<Runnable> shutdownNow() {
        if (Sandbox.manager != null) Sandbox.check("modifyThread");
        synchronized (workers) {
            if (state != State.TERMINATED) state = State.STOPPING;
            List<Runnable> neverRun = new ArrayList<>();
            workQueue.drainTo(neverRun);
            // A queue of delayed tasks drains only those that are due.
            for (Runnable task : workQueue.toArray(new Runnable[0])) {
                if (workQueue.remove(task)) neverRun.add(task);
            }
            advanceShutdown();
            return neverRun;
        }
    }

    public boolean isShutdown() { return state != State.RUNNING; }

    public boolean isTerminating() { return isShutdown() && !isTerminated(); }

    public boolean isTerminated() { return state == State.TERMINATED; }

    public boolean awaitTermination(long timeout, TimeUnit unit) throws InterruptedException {
        Deadline deadline = Deadline.after(timeout, unit);
        synchronized (workers) {
            while (!isTerminated()) {
                if (!deadline.await(workers)) return false;
            }
            return true;
        }
    }

    protected void beforeExecute(Thread thread, Runnable task) {}

    protected void afterExecute(Runnable task, Throwable thrown) {}

    protected void terminated() {}

    public boolean prestartCoreThread() { return startWorker(null, corePoolSize); }

    public int prestartAllCoreThreads() {
        int count = 0;
        while (prestartCoreThread()) count++;
        return count;
    }

    public boolean remove(Runnable task) { return workQueue.remove(task); }

    public void purge() { workQueue.removeIf(task -> task instanceof Future && ((Future<?>) task).isCancelled()); }

    public BlockingQueue<Runnable> getQueue() { return workQueue; }

    public int getCorePoolSize() { return corePoolSize; }

    public void setCorePoolSize(int size) {
        corePoolSize = size;
        for (int waiting = workQueue.size(); waiting > 0 && prestartCoreThread();) waiting--;
        wakeIdleWorkers();
    }

    /** Starts a thread if there is work for it, and leaves idle ones to time out. */
    final void resizeCore(int size) {
        corePoolSize = size;
        if (!workQueue.isEmpty()) startWorker(null, size);
    }

    public int getMaximumPoolSize() { return maximumPoolSize; }

    public void setMaximumPoolSize(int size) {
        if (size <= 0 || size < corePoolSize) throw new IllegalArgumentException();
        maximumPoolSize = size;
        if (getPoolSize() > size) wakeIdleWorkers();
    }

    public long getKeepAliveTime(TimeUnit unit) { return unit.convert(keepAliveNanos, TimeUnit.NANOSECONDS); }

    public void setKeepAliveTime(long time, TimeUnit unit) {
        if (time < 0) throw new IllegalArgumentException();
        if (coreThreadsTimeOut) requireKeepAlive(time);
        keepAliveNanos = unit.toNanos(time);
        wakeIdleWorkers();
    }

    public void allowCoreThreadTimeOut(boolean allowed) {
        if (allowed) requireKeepAlive(keepAliveNanos);
        coreThreadsTimeOut = allowed;
        wakeIdleWorkers();
    }

    private static void requireKeepAlive(long time) {
        if (time <= 0) throw new IllegalArgumentException("Core threads must have nonzero keep alive times");
    }

    public boolean allowsCoreThreadTimeOut() { return coreThreadsTimeOut; }

    public ThreadFactory getThreadFactory() { return threadFactory; }

    public void setThreadFactory(ThreadFactory factory) { threadFactory = Objects.requireNonNull(factory); }

    public RejectedExecutionHandler getRejectedExecutionHandler() { return handler; }

    public void setRejectedExecutionHandler(RejectedExecutionHandler newHandler) {
        handler = Objects.requireNonNull(newHandler);
    }

    public int getPoolSize() {
        synchronized (workers) { return workers.size(); }
    }

    public int getLargestPoolSize() { return largestPoolSize; }

    public int getActiveCount() {
        synchronized (workers) { return (int) workers.stream().filter(worker -> worker.busy).count(); }
    }

    public long getCompletedTaskCount() { return completedTaskCount; }

    public long getTaskCount() {
        synchronized (workers) { return completedTaskCount + getActiveCount() + workQueue.size(); }
    }

    public String toString() {
        return super.toString() + "["
                + (isTerminated()              ? "Terminated"
                                : isShutdown() ? "Shutting down"
                                               : "Running")
                + ", pool size = " + getPoolSize() + ", active threads = " + getActiveCount()
                + ", queued tasks = " + workQueue.size() + ", completed tasks = " + completedTaskCount + "]";
    }

    public static class AbortPolicy implements RejectedExecutionHandler {
        public void rejectedExecution(Runnable task, ThreadPoolExecutor pool) {
            throw new RejectedExecutionException("Task " + task + " rejected from " + pool);
        }
    }

    public static class CallerRunsPolicy implements RejectedExecutionHandler {
        public void rejectedExecution(Runnable task, ThreadPoolExecutor pool) {
            if (!pool.isShutdown()) task.run();
        }
    }

    public static class DiscardPolicy implements RejectedExecutionHandler {
        public void rejectedExecution(Runnable task, ThreadPoolExecutor pool) {}
    }

    public static class DiscardOldestPolicy implements RejectedExecutionHandler {
        public void rejectedExecution(Runnable task, ThreadPoolExecutor pool) {
            if (pool.isShutdown()) return;
            pool.getQueue().poll();
            pool.execute(task);
        }
    }
}

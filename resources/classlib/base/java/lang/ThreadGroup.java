package java.lang;

import jvmlab.vm.Copies;

/**
 * A named set of threads and further groups. It is also the last handler of an exception that a thread does not catch.
 */
public class ThreadGroup implements Thread.UncaughtExceptionHandler {
    /** Guards every group's members, and is notified when the last user thread ends. */
    private static final Object LOCK = new Object();
    static final ThreadGroup SYSTEM = new ThreadGroup();
    private static int userThreads;

    private final ThreadGroup parent;
    private final String name;
    private int maxPriority = Thread.MAX_PRIORITY;
    private ThreadGroup[] groups = new ThreadGroup[0];
    private Thread[] threads = new Thread[4];
    private int threadCount;

    private ThreadGroup() {
        parent = null;
        name = "system";
    }

    public ThreadGroup(String name) { this(Thread.currentThread().getThreadGroup(), name); }

    public ThreadGroup(ThreadGroup parent, String name) {
        this.parent = parent;
        this.name = name;
        maxPriority = parent.maxPriority;
        synchronized (LOCK) {
            parent.groups = Copies.with(parent.groups, this);
        }
    }

    void add(Thread thread) {
        synchronized (LOCK) {
            if (threadCount == threads.length) threads = Copies.resized(threads, 2 * threadCount);
            threads[threadCount++] = thread;
            if (!thread.isDaemon()) userThreads++;
        }
    }

    void remove(Thread thread) {
        synchronized (LOCK) {
            int index = Copies.indexOf(threads, thread);
            System.arraycopy(threads, index + 1, threads, index, --threadCount - index);
            threads[threadCount] = null;
            if (!thread.isDaemon() && --userThreads == 0) LOCK.notifyAll();
        }
    }

    /** The JVM ends when only daemon threads are left. */
    static void awaitUserThreads() {
        synchronized (LOCK) {
            while (userThreads > 0) {
                try {
                    LOCK.wait();
                } catch (InterruptedException ignored) {
                    continue;
                }
            }
        }
    }

    Thread[] liveThreads(boolean recurse) {
        synchronized (LOCK) {
            Thread[] all = Copies.resized(threads, threadCount);
            for (int i = 0; recurse && i < groups.length; i++) {
                Thread[] more = groups[i].liveThreads(true);
                all = Copies.resized(all, all.length + more.length);
                System.arraycopy(more, 0, all, all.length - more.length, more.length);
            }
            return all;
        }
    }

    public final String getName() { return name; }

    public final ThreadGroup getParent() { return parent; }

    public final int getMaxPriority() { return maxPriority; }

    public final void setMaxPriority(int priority) {
        if (priority < Thread.MIN_PRIORITY || priority > Thread.MAX_PRIORITY) return;
        maxPriority = parent == null ? priority : Math.min(priority, parent.maxPriority);
        for (ThreadGroup group : groups) group.setMaxPriority(priority);
    }

    public final boolean parentOf(ThreadGroup group) {
        return group == this || group != null && parentOf(group.parent);
    }

    public int activeCount() { return liveThreads(true).length; }

    public int activeGroupCount() {
        int count = groups.length;
        for (ThreadGroup group : groups) count += group.activeGroupCount();
        return count;
    }

    public int enumerate(Thread[] into) { return enumerate(into, true); }

    public int enumerate(Thread[] into, boolean recurse) {
        Thread[] all = liveThreads(recurse);
        int count = Math.min(all.length, into.length);
        System.arraycopy(all, 0, into, 0, count);
        return count;
    }

    public final void interrupt() {
        for (Thread thread : liveThreads(true)) thread.interrupt();
    }

    public void list() { list(""); }

    private void list(String indent) {
        System.out.println(indent + this);
        for (Thread thread : liveThreads(false)) System.out.println(indent + "    " + thread);
        for (ThreadGroup group : groups) group.list(indent + "    ");
    }

    @Override
    public void uncaughtException(Thread thread, Throwable uncaught) {
        Thread.UncaughtExceptionHandler next = parent != null ? parent : Thread.getDefaultUncaughtExceptionHandler();
        if (next != null) {
            next.uncaughtException(thread, uncaught);
        } else {
            System.err.print("Exception in thread \"" + thread.getName() + "\" ");
            uncaught.printStackTrace(System.err);
        }
    }

    @Override
    public String toString() {
        return getClass().getName() + "[name=" + name + ",maxpri=" + maxPriority + ']';
    }
}

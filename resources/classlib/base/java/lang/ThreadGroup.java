package java.lang;

import java.lang.ref.WeakReference;
import java.util.function.Consumer;
import jvmlab.vm.Classes;
import jvmlab.vm.Copies;
import jvmlab.vm.Sandbox;
import jvmlab.vm.Traits;

/**
 * A named set of threads and further groups. It is also the last handler of an exception that a thread does not catch.
 */
public class ThreadGroup implements Thread.UncaughtExceptionHandler {
    /** Guards every group's members, and is notified when the last user thread ends. */
    private static final Object LOCK = new Object();
    static final ThreadGroup SYSTEM = new ThreadGroup();
    private static final boolean HOLDS_WEAKLY = Traits.isOn("retention.threadGroupsAreWeak");
    private static int userThreads;
    private static int allThreads;
    private static int peakThreads;
    static long startedThreads;

    private final ThreadGroup parent;
    private final String name;
    private int maxPriority = Thread.MAX_PRIORITY;
    private boolean daemon;
    private boolean destroyed;
    /** The subgroups: up to JDK 17 themselves, so they live until they are destroyed; later weak references to them. */
    private Object[] groups;
    private int groupCount;
    private Thread[] threads;
    private int threadCount;

    private ThreadGroup() {
        parent = null;
        name = "system";
    }

    public ThreadGroup(String name) { this(Thread.currentThread().getThreadGroup(), name); }

    public ThreadGroup(ThreadGroup parent, String name) {
        if (Sandbox.manager != null && (parent != SYSTEM || Sandbox.isProgram(Classes.caller())))
            parent.checkAccess();
        this.parent = parent;
        this.name = name;
        maxPriority = parent.maxPriority;
        daemon = parent.daemon;
        parent.adopt(this);
    }

    private void adopt(ThreadGroup group) {
        synchronized (LOCK) {
            if (destroyed) throw new IllegalThreadStateException();
            if (groups == null) groups = new Object[4];
            if (groupCount == groups.length) {
                forget(null);
                if (2 * groupCount > groups.length) groups = Copies.resized(groups, 2 * groups.length);
            }
            groups[groupCount++] = HOLDS_WEAKLY ? new WeakReference<>(group) : group;
        }
    }

    private ThreadGroup subgroup(int index) {
        return (ThreadGroup) (HOLDS_WEAKLY ? ((WeakReference<?>) groups[index]).get() : groups[index]);
    }

    /** With null, it drops the references whose groups have been collected. */
    private void forget(ThreadGroup group) {
        int kept = 0;
        for (int i = 0; i < groupCount; i++) {
            if (subgroup(i) != group) groups[kept++] = groups[i];
        }
        while (groupCount > kept) groups[--groupCount] = null;
    }

    private ThreadGroup[] subgroups() {
        synchronized (LOCK) {
            ThreadGroup[] live = new ThreadGroup[groupCount];
            int count = 0;
            for (int i = 0; i < groupCount; i++) {
                live[count] = subgroup(i);
                if (live[count] != null) count++;
            }
            return count == live.length ? live : Copies.resized(live, count);
        }
    }

    /** Lets its parent drop it. From JDK 21 this does nothing, and there is no need. */
    public final void destroy() {
        if (HOLDS_WEAKLY) return;
        synchronized (LOCK) {
            if (destroyed || threadCount > 0) throw new IllegalThreadStateException();
            destroyed = true;
            for (ThreadGroup group : subgroups()) group.destroy();
            leaveParent();
        }
    }

    private void leaveParent() {
        destroyed = true;
        if (parent == null) return;
        parent.forget(this);
        parent.destroyIfSpent();
    }

    private void destroyIfSpent() {
        if (daemon && !HOLDS_WEAKLY && !destroyed && threadCount == 0 && groupCount == 0) leaveParent();
    }

    public boolean isDestroyed() { return destroyed; }

    public final boolean isDaemon() { return daemon; }

    /** A daemon group is destroyed when its last thread ends. */
    public final void setDaemon(boolean daemon) { this.daemon = daemon; }

    void add(Thread thread) {
        synchronized (LOCK) {
            if (threads == null) threads = new Thread[4];
            if (threadCount == threads.length) threads = Copies.resized(threads, 2 * threadCount);
            threads[threadCount++] = thread;
            if (!thread.isDaemon()) userThreads++;
            startedThreads++;
            if (++allThreads > peakThreads) peakThreads = allThreads;
        }
    }

    void remove(Thread thread) {
        synchronized (LOCK) {
            int index = Copies.indexOf(threads, thread);
            System.arraycopy(threads, index + 1, threads, index, --threadCount - index);
            threads[threadCount] = null;
            allThreads--;
            destroyIfSpent();
            if (!thread.isDaemon() && --userThreads == 0) LOCK.notifyAll();
        }
    }

    static int peak(boolean reset) {
        synchronized (LOCK) {
            if (reset) peakThreads = allThreads;
            return peakThreads;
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
            Thread[] all = threads == null ? new Thread[0] : Copies.resized(threads, threadCount);
            if (!recurse) return all;
            for (ThreadGroup group : subgroups()) {
                Thread[] more = group.liveThreads(true);
                all = Copies.resized(all, all.length + more.length);
                System.arraycopy(more, 0, all, all.length - more.length, more.length);
            }
            return all;
        }
    }

    public final void checkAccess() {
        if (Sandbox.manager != null) Sandbox.manager.checkAccess(this);
    }

    public final String getName() { return name; }

    public final ThreadGroup getParent() { return parent; }

    public final int getMaxPriority() { return maxPriority; }

    public final void setMaxPriority(int priority) {
        if (priority < Thread.MIN_PRIORITY || priority > Thread.MAX_PRIORITY) return;
        maxPriority = parent == null ? priority : Math.min(priority, parent.maxPriority);
        for (ThreadGroup group : subgroups()) group.setMaxPriority(priority);
    }

    public final boolean parentOf(ThreadGroup group) {
        return group == this || group != null && parentOf(group.parent);
    }

    public int activeCount() { return liveThreads(true).length; }

    public int activeGroupCount() {
        int count = 0;
        for (ThreadGroup group : subgroups()) count += 1 + group.activeGroupCount();
        return count;
    }

    public int enumerate(Thread[] into) { return enumerate(into, true); }

    public int enumerate(Thread[] into, boolean recurse) {
        Thread[] all = liveThreads(recurse);
        int count = Math.min(all.length, into.length);
        System.arraycopy(all, 0, into, 0, count);
        return count;
    }

    public int enumerate(ThreadGroup[] into) { return enumerate(into, true); }

    public int enumerate(ThreadGroup[] into, boolean recurse) { return listGroups(into, 0, recurse); }

    /** Its own subgroups come before any of theirs. */
    private int listGroups(ThreadGroup[] into, int count, boolean recurse) {
        ThreadGroup[] own = subgroups();
        for (int i = 0; i < own.length && count < into.length; i++) into[count++] = own[i];
        for (int i = 0; recurse && i < own.length; i++) count = own[i].listGroups(into, count, true);
        return count;
    }

    @Deprecated
    @SuppressWarnings("deprecation")
    public final void stop() {
        forEachThread(Thread::stop);
    }

    @Deprecated
    @SuppressWarnings("deprecation")
    public final void suspend() {
        forEachThread(Thread::suspend);
    }

    @Deprecated
    @SuppressWarnings("deprecation")
    public final void resume() {
        forEachThread(Thread::resume);
    }

    /** The current thread comes last, since the action may be the end of it. */
    private void forEachThread(Consumer<Thread> action) {
        if (!Traits.isOn("threads.canBeStopped")) throw new UnsupportedOperationException();
        Thread current = Thread.currentThread();
        for (Thread thread : liveThreads(true)) {
            if (thread != current) action.accept(thread);
        }
        if (parentOf(current.getThreadGroup())) action.accept(current);
    }

    public final void interrupt() {
        for (Thread thread : liveThreads(true)) thread.interrupt();
    }

    public void list() { list(""); }

    private void list(String indent) {
        System.out.println(indent + this);
        for (Thread thread : liveThreads(false)) System.out.println(indent + "    " + thread);
        for (ThreadGroup group : subgroups()) group.list(indent + "    ");
    }

    @Override
    public void uncaughtException(Thread thread, Throwable uncaught) {
        Thread.UncaughtExceptionHandler next = parent != null ? parent : Thread.getDefaultUncaughtExceptionHandler();
        if (next != null) {
            next.uncaughtException(thread, uncaught);
        } else if (!(uncaught instanceof ThreadDeath && Traits.isOn("threads.canBeStopped"))) {
            System.err.print("Exception in thread \"" + thread.getName() + "\" ");
            uncaught.printStackTrace(System.err);
        }
    }

    @Override
    public String toString() {
        return getClass().getName() + "[name=" + name + ",maxpri=" + maxPriority + ']';
    }
}

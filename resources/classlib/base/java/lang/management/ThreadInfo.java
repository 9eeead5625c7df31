package java.lang.management;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import jvmlab.vm.Traits;

/** What one thread was doing at one moment. */
public class ThreadInfo {
    private static final int FRAMES_PRINTED = 8;

    private final Thread thread;
    private final Thread.State state;
    private final StackTraceElement[] trace;
    private final LockInfo lock;
    private final Thread lockOwner;
    private final long blockedCount, blockedMillis, waitedCount, waitedMillis;
    private final List<LockInfo> monitors = new ArrayList<>();
    private final List<LockInfo> synchronizers = new ArrayList<>();

    ThreadInfo(Thread thread, int depth, boolean withMonitors, boolean withSynchronizers) {
        if (depth < 0) throw new IllegalArgumentException("Invalid maxDepth parameter: " + depth);
        this.thread = thread;
        state = thread.getState();
        blockedCount = waitCount(thread, true);
        waitedCount = waitCount(thread, false);
        blockedMillis = ThreadBean.timesContention ? waitMillis(thread, true) : -1;
        waitedMillis = ThreadBean.timesContention ? waitMillis(thread, false) : -1;
        StackTraceElement[] whole = thread.getStackTrace();
        Object[] held = withMonitors ? LangAccess.heldMonitors(thread) : new Object[0];
        // A thread that asks about itself is in the bean, and not in what the bean calls.
        int first = 0;
        while (thread == Thread.currentThread() && first < whole.length && isOfAsking(whole[first])) first++;
        trace = Arrays.copyOfRange(whole, first, first + Math.min(depth, whole.length - first));
        Object monitor = LangAccess.awaitedMonitor(thread);
        Object awaited = monitor != null ? monitor : blockerOf(thread);
        String idleClass = LangAccess.idleLock(thread);
        if (idleClass != null) {
            lock = new LockInfo(idleClass, System.identityHashCode(awaited == null ? thread : awaited));
        } else {
            lock = awaited == null ? null : new LockInfo(awaited);
        }
        lockOwner = monitor != null ? LangAccess.monitorOwner(monitor) : ownerOfBlocker(thread);
        for (int i = 1; i < held.length; i++) {
            int place = ((int[]) held[0])[i - 1] - first;
            if (place < 0 || place >= trace.length) continue;
            monitors.add(new MonitorInfo(
                    held[i].getClass().getName(), System.identityHashCode(held[i]), place, trace[place]));
        }
        if (!withSynchronizers) return;
        for (Object each : ownedSynchronizers(thread)) synchronizers.add(new LockInfo(each));
    }

    /** Null unless it is an AbstractOwnableSynchronizer that a thread holds. */
    private static native Thread synchronizerOwner(Object lock);

    private static native Object[] ownedSynchronizers(Thread thread);

    private static native long waitCount(Thread thread, boolean blocked);

    private static native long waitMillis(Thread thread, boolean blocked);

    private static Object blockerOf(Thread thread) {
        return thread.getState() == Thread.State.RUNNABLE ? null : LangAccess.parkBlocker(thread);
    }

    /** Null unless the thread is parked for a lock that has an owner. */
    static Thread ownerOfBlocker(Thread thread) {
        Object blocker = blockerOf(thread);
        return blocker == null ? null : synchronizerOwner(blocker);
    }

    private static boolean isOfAsking(StackTraceElement frame) {
        return frame.getClassName().equals(Thread.class.getName())
                || frame.getClassName().equals(ThreadInfo.class.getName()) || frame.getMethodName().equals("infoOf");
    }

    public long getThreadId() { return thread.getId(); }

    public String getThreadName() { return thread.getName(); }

    public Thread.State getThreadState() { return state; }

    /** How often it has found a monitor taken, or been notified. */
    public long getBlockedCount() { return blockedCount; }

    /** How often it has waited, slept or parked. */
    public long getWaitedCount() { return waitedCount; }

    /** In milliseconds. These two are -1 unless contention is monitored. */
    public long getBlockedTime() { return blockedMillis; }

    public long getWaitedTime() { return waitedMillis; }

    public boolean isDaemon() { return thread.isDaemon(); }

    public int getPriority() { return thread.getPriority(); }

    public StackTraceElement[] getStackTrace() { return trace.clone(); }

    /** Nothing can suspend a thread here. */
    public boolean isSuspended() { return false; }

    public boolean isInNative() {
        return state == Thread.State.RUNNABLE && trace.length > 0 && trace[0].isNativeMethod();
    }

    public LockInfo getLockInfo() { return lock; }

    public MonitorInfo[] getLockedMonitors() { return monitors.toArray(new MonitorInfo[0]); }

    public LockInfo[] getLockedSynchronizers() { return synchronizers.toArray(new LockInfo[0]); }

    public String getLockName() { return lock == null ? null : lock.toString(); }

    public long getLockOwnerId() { return lockOwner == null ? -1 : lockOwner.getId(); }

    public String getLockOwnerName() { return lockOwner == null ? null : lockOwner.getName(); }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder("\"" + getThreadName() + '"');
        if (Traits.isOn("threads.infoShowsPriority")) text.append((isDaemon() ? " daemon prio=" : " prio=") + getPriority());
        text.append(" Id=" + getThreadId() + ' ' + state);
        if (lock != null) text.append(" on ").append(lock);
        if (lockOwner != null) text.append(" owned by \"" + getLockOwnerName() + "\" Id=" + getLockOwnerId());
        for (int i = 0; i < Math.min(trace.length, FRAMES_PRINTED); i++) {
            text.append("\n\tat ").append(trace[i]);
            if (i == 0 && lock != null)
                text.append(state == Thread.State.BLOCKED ? "\n\t-  blocked on " : "\n\t-  waiting on ").append(lock);
            for (MonitorInfo held : getLockedMonitors()) {
                if (held.getLockedStackDepth() == i) text.append("\n\t-  locked ").append(held);
            }
        }
        if (trace.length > FRAMES_PRINTED) text.append("\n\t...");
        if (!synchronizers.isEmpty())
            text.append("\n\n\tNumber of locked synchronizers = ").append(synchronizers.size());
        for (LockInfo held : synchronizers) text.append("\n\t- ").append(held);
        return text.append("\n\n").toString();
    }
}

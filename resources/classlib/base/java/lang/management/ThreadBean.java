package java.lang.management;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import jvmlab.vm.Traits;

/** The ThreadMXBean. */
final class ThreadBean implements com.sun.management.ThreadMXBean {
    private static final long TICK_NANOS = 10_000_000;
    private static boolean hidesCpuTime;
    private static boolean hidesAllocation;
    static boolean timesContention;

    private static native long cpuTime(Thread thread);

    private static native long allocatedBytes(Thread thread);

    private static native void resetWaitTimes(Thread thread);

    /** Null unless it is a live platform thread. A thread that asks about itself allocates nothing. */
    private static Thread threadOf(long id) {
        if (id <= 0) throw new IllegalArgumentException("Invalid thread ID parameter: " + id);
        Thread current = Thread.currentThread();
        if (current.threadId() == id) return current.isVirtual() ? null : current;
        for (Thread thread : LangAccess.liveThreads()) {
            if (thread.threadId() == id) return thread;
        }
        return null;
    }

    private static Stream<Thread> threads() {
        Thread[] all = LangAccess.liveThreads();
        Comparator<Thread> oldestFirst = Comparator.comparingLong(Thread::threadId);
        Arrays.sort(all, Traits.isOn("tools.listsNewestThreadFirst") ? oldestFirst.reversed() : oldestFirst);
        return Arrays.stream(all);
    }

    /** The thread whose lock this one waits for, or null. */
    private static Thread obstacleOf(Thread thread, boolean withSynchronizers) {
        if (thread.getState() != Thread.State.BLOCKED)
            return withSynchronizers ? ThreadInfo.ownerOfBlocker(thread) : null;
        Object monitor = LangAccess.awaitedMonitor(thread);
        return monitor == null ? null : LangAccess.monitorOwner(monitor);
    }

    /** Whether following the owners of locks from this thread leads back to it. */
    private static boolean isDeadlocked(Thread thread, boolean withSynchronizers) {
        Set<Thread> passed = new HashSet<>();
        Thread next = thread;
        while (next != null && passed.add(next)) next = obstacleOf(next, withSynchronizers);
        return next == thread;
    }

    private static long[] deadlocked(boolean withSynchronizers) {
        long[] ids = threads().filter(each -> isDeadlocked(each, withSynchronizers)).mapToLong(Thread::getId).toArray();
        return ids.length == 0 ? null : ids;
    }

    private static ThreadInfo infoOf(long id, int depth, boolean withMonitors, boolean withSynchronizers) {
        for (Thread thread : LangAccess.liveThreads()) {
            if (thread.threadId() == id) return new ThreadInfo(thread, depth, withMonitors, withSynchronizers);
        }
        return null;
    }

    @Override
    public long getThreadCpuTime(long id) {
        Thread thread = threadOf(id);
        return thread == null || hidesCpuTime ? -1 : cpuTime(thread);
    }

    @Override
    public long getThreadUserTime(long id) {
        long time = getThreadCpuTime(id);
        return time < 0 ? time : time - time % TICK_NANOS;
    }

    @Override
    public long[] getThreadCpuTime(long[] ids) {
        long[] times = new long[ids.length];
        for (int i = 0; i < ids.length; i++) times[i] = getThreadCpuTime(ids[i]);
        return times;
    }

    @Override
    public long[] getThreadUserTime(long[] ids) {
        long[] times = new long[ids.length];
        for (int i = 0; i < ids.length; i++) times[i] = getThreadUserTime(ids[i]);
        return times;
    }

    @Override
    public long getCurrentThreadCpuTime() {
        return getThreadCpuTime(Thread.currentThread().threadId());
    }

    @Override
    public long getCurrentThreadUserTime() {
        return getThreadUserTime(Thread.currentThread().threadId());
    }

    @Override
    public boolean isThreadCpuTimeSupported() {
        return true;
    }

    @Override
    public boolean isCurrentThreadCpuTimeSupported() {
        return true;
    }

    @Override
    public boolean isThreadCpuTimeEnabled() {
        return !hidesCpuTime;
    }

    @Override
    public void setThreadCpuTimeEnabled(boolean enable) {
        hidesCpuTime = !enable;
    }

    @Override
    public long getThreadAllocatedBytes(long id) {
        Thread thread = threadOf(id);
        return thread == null || hidesAllocation ? -1 : allocatedBytes(thread);
    }

    @Override
    public long[] getThreadAllocatedBytes(long[] ids) {
        long[] sizes = new long[ids.length];
        for (int i = 0; i < ids.length; i++) sizes[i] = getThreadAllocatedBytes(ids[i]);
        return sizes;
    }

    @Override
    public boolean isThreadAllocatedMemorySupported() {
        return true;
    }

    @Override
    public boolean isThreadAllocatedMemoryEnabled() {
        return !hidesAllocation;
    }

    @Override
    public void setThreadAllocatedMemoryEnabled(boolean enable) {
        hidesAllocation = !enable;
    }

    @Override
    public boolean isThreadContentionMonitoringSupported() {
        return true;
    }

    @Override
    public boolean isThreadContentionMonitoringEnabled() {
        return timesContention;
    }

    @Override
    public void setThreadContentionMonitoringEnabled(boolean enable) {
        if (enable && !timesContention) {
            for (Thread thread : LangAccess.liveThreads()) resetWaitTimes(thread);
        }
        timesContention = enable;
    }

    @Override
    public boolean isObjectMonitorUsageSupported() {
        return true;
    }

    @Override
    public boolean isSynchronizerUsageSupported() {
        return true;
    }

    @Override
    public int getThreadCount() {
        return LangAccess.liveThreads().length;
    }

    @Override
    public int getDaemonThreadCount() {
        return (int) threads().filter(Thread::isDaemon).count();
    }

    @Override
    public long[] getAllThreadIds() {
        return threads().mapToLong(Thread::getId).toArray();
    }

    @Override
    public int getPeakThreadCount() {
        return LangAccess.peakThreads(false);
    }

    @Override
    public void resetPeakThreadCount() {
        LangAccess.peakThreads(true);
    }

    @Override
    public long getTotalStartedThreadCount() {
        return LangAccess.startedThreads();
    }

    @Override
    public ThreadInfo getThreadInfo(long id) {
        return getThreadInfo(id, 0);
    }

    @Override
    public ThreadInfo getThreadInfo(long id, int depth) {
        return infoOf(id, depth, false, false);
    }

    @Override
    public ThreadInfo[] getThreadInfo(long[] ids) {
        return getThreadInfo(ids, 0);
    }

    @Override
    public ThreadInfo[] getThreadInfo(long[] ids, int depth) {
        ThreadInfo[] infos = new ThreadInfo[ids.length];
        for (int i = 0; i < ids.length; i++) infos[i] = getThreadInfo(ids[i], depth);
        return infos;
    }

    @Override
    public ThreadInfo[] getThreadInfo(long[] ids, boolean lockedMonitors, boolean lockedSynchronizers) {
        ThreadInfo[] infos = new ThreadInfo[ids.length];
        for (int i = 0; i < ids.length; i++)
            infos[i] = infoOf(ids[i], Integer.MAX_VALUE, lockedMonitors, lockedSynchronizers);
        return infos;
    }

    @Override
    public ThreadInfo[] dumpAllThreads(boolean lockedMonitors, boolean lockedSynchronizers) {
        Thread[] all = threads().toArray(Thread[]::new);
        ThreadInfo[] infos = new ThreadInfo[all.length];
        for (int i = 0; i < all.length; i++)
            infos[i] = new ThreadInfo(all[i], Integer.MAX_VALUE, lockedMonitors, lockedSynchronizers);
        return infos;
    }

    @Override
    public long[] findMonitorDeadlockedThreads() {
        return deadlocked(false);
    }

    @Override
    public long[] findDeadlockedThreads() {
        return deadlocked(true);
    }
}

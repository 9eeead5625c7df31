package java.lang.management;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;

/** The ThreadMXBean. */
final class ThreadBean implements ThreadMXBean {
    private static Stream<Thread> threads() { return Arrays.stream(LangAccess.liveThreads()); }

    /** Whether following the owners of monitors from this thread leads back to it. */
    private static boolean isDeadlocked(Thread thread) {
        Set<Thread> passed = new HashSet<>();
        Thread next = thread;
        while (next != null && next.getState() == Thread.State.BLOCKED && passed.add(next)) {
            Object monitor = LangAccess.awaitedMonitor(next);
            next = monitor == null ? null : LangAccess.monitorOwner(monitor);
        }
        return next == thread && !passed.isEmpty();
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
    public ThreadInfo getThreadInfo(long id) {
        return threads().filter(thread -> thread.getId() == id).map(ThreadInfo::new).findAny().orElse(null);
    }

    @Override
    public ThreadInfo[] getThreadInfo(long[] ids) {
        return Arrays.stream(ids).mapToObj(this::getThreadInfo).toArray(ThreadInfo[]::new);
    }

    @Override
    public ThreadInfo[] dumpAllThreads(boolean lockedMonitors, boolean lockedSynchronizers) {
        return threads().map(ThreadInfo::new).toArray(ThreadInfo[]::new);
    }

    @Override
    public long[] findMonitorDeadlockedThreads() {
        long[] ids = threads().filter(ThreadBean::isDeadlocked).mapToLong(Thread::getId).toArray();
        return ids.length == 0 ? null : ids;
    }

    @Override
    public long[] findDeadlockedThreads() {
        return findMonitorDeadlockedThreads();
    }
}

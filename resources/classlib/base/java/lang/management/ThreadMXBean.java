package java.lang.management;

/** The live threads, and the deadlocks among them. */
public interface ThreadMXBean extends PlatformManagedObject {
    int getThreadCount();

    int getDaemonThreadCount();

    long[] getAllThreadIds();

    ThreadInfo getThreadInfo(long id);

    ThreadInfo[] getThreadInfo(long[] ids);

    /** The trace is given whole, whatever the depth. */
    default ThreadInfo getThreadInfo(long id, int depth) { return getThreadInfo(id); }

    default ThreadInfo[] getThreadInfo(long[] ids, boolean lockedMonitors, boolean lockedSynchronizers) {
        return getThreadInfo(ids);
    }

    ThreadInfo[] dumpAllThreads(boolean lockedMonitors, boolean lockedSynchronizers);

    /** Null if there are none. */
    long[] findMonitorDeadlockedThreads();

    /** In jvmlab this too looks only at monitors. */
    long[] findDeadlockedThreads();
}

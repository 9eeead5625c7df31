package java.lang.management;

/** The live threads, and the deadlocks among them. */
public interface ThreadMXBean extends PlatformManagedObject {
    int getThreadCount();

    int getDaemonThreadCount();

    long[] getAllThreadIds();

    ThreadInfo getThreadInfo(long id);

    ThreadInfo[] getThreadInfo(long[] ids);

    ThreadInfo[] dumpAllThreads(boolean lockedMonitors, boolean lockedSynchronizers);

    /** Null if there are none. */
    long[] findMonitorDeadlockedThreads();

    /** In jvmlab this too looks only at monitors. */
    long[] findDeadlockedThreads();
}

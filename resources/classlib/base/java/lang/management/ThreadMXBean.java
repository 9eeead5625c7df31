package java.lang.management;

/** The live threads, and the deadlocks among them. */
public interface ThreadMXBean extends PlatformManagedObject {
    int getThreadCount();

    int getDaemonThreadCount();

    int getPeakThreadCount();

    void resetPeakThreadCount();

    long getTotalStartedThreadCount();

    long[] getAllThreadIds();

    ThreadInfo getThreadInfo(long id);

    ThreadInfo[] getThreadInfo(long[] ids);

    ThreadInfo getThreadInfo(long id, int depth);

    ThreadInfo[] getThreadInfo(long[] ids, int depth);

    ThreadInfo[] getThreadInfo(long[] ids, boolean lockedMonitors, boolean lockedSynchronizers);

    ThreadInfo[] dumpAllThreads(boolean lockedMonitors, boolean lockedSynchronizers);

    /** In simulated nanoseconds: how long its turns have lasted, less the collector's pauses. -1 if it is not alive. */
    long getThreadCpuTime(long id);

    /** The same in whole ticks of 10 ms, as on Linux. No time is put down to the kernel. */
    long getThreadUserTime(long id);

    long getCurrentThreadCpuTime();

    long getCurrentThreadUserTime();

    boolean isThreadCpuTimeSupported();

    boolean isCurrentThreadCpuTimeSupported();

    boolean isThreadCpuTimeEnabled();

    void setThreadCpuTimeEnabled(boolean enable);

    boolean isThreadContentionMonitoringSupported();

    boolean isThreadContentionMonitoringEnabled();

    /** While it is on, a ThreadInfo says how long its thread has been blocked and has waited since then. */
    void setThreadContentionMonitoringEnabled(boolean enable);

    boolean isObjectMonitorUsageSupported();

    boolean isSynchronizerUsageSupported();

    /** Null if there are none. */
    long[] findMonitorDeadlockedThreads();

    /** This also follows the locks of java.util.concurrent. */
    long[] findDeadlockedThreads();
}

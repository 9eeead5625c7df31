package java.lang.management;

/** What one thread was doing at one moment. */
public class ThreadInfo {
    private final Thread thread;
    private final Thread.State state;
    private final StackTraceElement[] trace;
    private final String lockName;
    private final Thread lockOwner;

    ThreadInfo(Thread thread) {
        this.thread = thread;
        state = thread.getState();
        trace = thread.getStackTrace();
        Object lock = LangAccess.awaitedMonitor(thread);
        lockName = lock == null ? null
                                : lock.getClass().getName() + '@' + Integer.toHexString(System.identityHashCode(lock));
        lockOwner = lock == null ? null : LangAccess.monitorOwner(lock);
    }

    public long getThreadId() { return thread.getId(); }

    public String getThreadName() { return thread.getName(); }

    public Thread.State getThreadState() { return state; }

    public boolean isDaemon() { return thread.isDaemon(); }

    public StackTraceElement[] getStackTrace() { return trace.clone(); }

    public String getLockName() { return lockName; }

    public long getLockOwnerId() { return lockOwner == null ? -1 : lockOwner.getId(); }

    public String getLockOwnerName() { return lockOwner == null ? null : lockOwner.getName(); }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder("\"" + getThreadName() + "\" Id=" + getThreadId() + ' ' + state);
        if (lockName != null) text.append(" on ").append(lockName);
        if (lockOwner != null) text.append(" owned by \"" + getLockOwnerName() + "\" Id=" + getLockOwnerId());
        for (StackTraceElement frame : trace) text.append("\n\tat ").append(frame);
        return text.append("\n\n").toString();
    }
}

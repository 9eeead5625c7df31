package java.lang;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.locks.LockSupport;
import jvmlab.util.Parts;
import jvmlab.vm.Classes;
import jvmlab.vm.Sandbox;
import jvmlab.vm.Traits;

/**
 * A thread of execution. Once started it has a stack and a program counter of its own, outside the heap, and whatever
 * its frames refer to stays alive.
 */
public class Thread implements Runnable {
    public static final int MIN_PRIORITY = 1;
    public static final int NORM_PRIORITY = 5;
    public static final int MAX_PRIORITY = 10;

    private static final boolean KEEPS_TASK = Traits.isOn("retention.endedThreadsKeepTask");
    private static final boolean KEEPS_CREATORS = Traits.isOn("retention.threadsKeepCreators");
    private static final int PARTS_BYTES = Traits.number("retention.threadParts");
    private static final int IDS_BEFORE_DESTROYER = Traits.number("threads.idsBeforeDestroyer");

    private static int unnamedThreads;
    /** DestroyJavaVM: what the launcher's thread goes by once main has returned. */
    private static Thread destroyer;
    private static long destroyerNumber;
    private static long nextNumber;
    private static volatile UncaughtExceptionHandler defaultHandler;

    /** The VM's name for this thread while it runs. */
    private int id;
    private long number;
    private volatile String name;
    private Runnable task;
    private ThreadGroup group;
    /** What was asked for, in KB; 0 for the default. */
    private final int stackKilobytes;
    /** Unused here. Libraries that spread their counters over threads reach it through Unsafe. */
    int threadLocalRandomProbe;
    private int priority;
    private boolean daemon;
    volatile boolean started;
    private volatile boolean ended;
    private boolean stoppedUnstarted;
    boolean isBeingStarted;
    boolean hasEarlyPermit;
    /** What it is parked for, as LockSupport was told. */
    volatile Object parkBlocker;
    private ClassLoader contextLoader;
    /** Classes whose code made this thread, or its maker. The JDK holds their loaders for security checks. */
    Class<?>[] inheritedAccessControlContext;
    private volatile UncaughtExceptionHandler handler;
    /** This thread's values of every ThreadLocal. They live as long as the thread does, unless they are removed. */
    ThreadLocal.ThreadLocalMap threadLocals;
    ThreadLocal.ThreadLocalMap inheritableThreadLocals;
    /** Makes up the JDK's weight. The VM counts a platform thread's waits in it. */
    private Object parts;

    public enum State { NEW, RUNNABLE, BLOCKED, WAITING, TIMED_WAITING, TERMINATED }

    @FunctionalInterface
    public interface UncaughtExceptionHandler {
        void uncaughtException(Thread thread, Throwable uncaught);
    }

    public interface Builder {
        Builder name(String name);
        Builder name(String prefix, long start);
        Builder inheritInheritableThreadLocals(boolean inherit);
        Builder uncaughtExceptionHandler(UncaughtExceptionHandler handler);
        Thread unstarted(Runnable task);
        Thread start(Runnable task);
        ThreadFactory factory();

        interface OfPlatform extends Builder {
            OfPlatform name(String name);
            OfPlatform name(String prefix, long start);
            OfPlatform inheritInheritableThreadLocals(boolean inherit);
            OfPlatform uncaughtExceptionHandler(UncaughtExceptionHandler handler);
            OfPlatform group(ThreadGroup group);
            OfPlatform daemon(boolean on);
            default OfPlatform daemon() { return daemon(true); }
            OfPlatform priority(int priority);
            OfPlatform stackSize(long stackSize);
        }

        interface OfVirtual extends Builder {
            OfVirtual name(String name);
            OfVirtual name(String prefix, long start);
            OfVirtual inheritInheritableThreadLocals(boolean inherit);
            OfVirtual uncaughtExceptionHandler(UncaughtExceptionHandler handler);
        }
    }

    public static Builder.OfPlatform ofPlatform() { return new ThreadBuilders.PlatformThreadBuilder(); }

    public static Builder.OfVirtual ofVirtual() {
        return new ThreadBuilders.VirtualThreadBuilder("java.lang.Thread.ofVirtual()");
    }

    public static Thread startVirtualThread(Runnable task) {
        return new ThreadBuilders.VirtualThreadBuilder("java.lang.Thread.startVirtualThread()").start(task);
    }

    public Thread() { this(null, null, nextName(), 0L); }

    public Thread(Runnable task) { this(null, task, nextName(), 0L); }

    public Thread(String name) { this(null, null, name, 0L); }

    public Thread(Runnable task, String name) { this(null, task, name, 0L); }

    public Thread(ThreadGroup group, Runnable task) { this(group, task, nextName(), 0L); }

    public Thread(ThreadGroup group, String name) { this(group, null, name, 0L); }

    public Thread(ThreadGroup group, Runnable task, String name) { this(group, task, name, 0L); }

    /** A stack size of 0 means that of -Xss. */
    public Thread(ThreadGroup group, Runnable task, String name, long stackSize) {
        this(group, task, name, stackSize, true);
    }

    public Thread(ThreadGroup group, Runnable task, String name, long stackSize, boolean inheritsLocals) {
        Thread parent = currentThread();
        this.group = group != null ? group : parent.group;
        if (Sandbox.manager != null) Sandbox.checkNewThread(this.group);
        this.task = task;
        stackKilobytes = stackSize <= 0 ? 0 : (int) Math.min((stackSize - 1) / 1024 + 1, Integer.MAX_VALUE);
        this.name = checked(name);
        number = takeNumber();
        daemon = parent.daemon;
        contextLoader = parent.contextLoader;
        if (lacksOwnStack()) {
            priority = NORM_PRIORITY;
        } else {
            priority = Math.min(parent.priority, this.group.getMaxPriority());
            parts = Parts.of(PARTS_BYTES);
            if (KEEPS_CREATORS) inheritedAccessControlContext = creators(parent.inheritedAccessControlContext);
        }
        if (inheritsLocals && parent.inheritableThreadLocals != null)
            inheritableThreadLocals = parent.inheritableThreadLocals.copyForChild();
    }

    /** For the JVM's own threads, which keep no class loader alive. */
    Thread(ThreadGroup group, Runnable task, String name, int priority, boolean daemon, long number) {
        this.group = group;
        this.task = task;
        this.name = name;
        this.priority = priority;
        this.daemon = daemon;
        stackKilobytes = 0;
        this.number = number;
        parts = Parts.of(PARTS_BYTES);
    }

    static void createMainThread() {
        nextNumber = OwnThreads.firstNumber();
        String name = "main";
        ThreadGroup group = new ThreadGroup(ThreadGroup.SYSTEM, name);
        Thread main = new Thread(group, null, name, NORM_PRIORITY, false, Traits.number("library.mainThreadId"));
        main.contextLoader = ClassLoader.getSystemClassLoader();
        main.joinGroup();
        main.becomeCurrent();
        destroyer = new Thread(group, null, "DestroyJavaVM", NORM_PRIORITY, true, 0);
    }

    /** It allocates nothing, so a full heap cannot stop it. */
    static void attachDestroyer() {
        for (int i = 0; i <= IDS_BEFORE_DESTROYER; i++) destroyer.number = destroyerNumber = takeNumber();
        // As a daemon it is not among the threads that the JVM waits for.
        destroyer.joinGroup();
        destroyer.daemon = false;
    }

    /** For a thread that the JVM has made, which is alive with no call of start(). */
    void joinGroup() {
        started = true;
        group.add(this);
    }

    static synchronized String nextName() { return "Thread-" + unnamedThreads++; }

    private static synchronized long takeNumber() { return nextNumber++; }

    private static String checked(String name) {
        if (name == null) throw new NullPointerException("name cannot be null");
        return name;
    }

    static long roundUp(long millis, int nanos) {
        if (nanos < 0 || nanos > 999_999) throw new IllegalArgumentException("nanosecond timeout value out of range");
        return nanos > 0 && millis >= 0 && millis < Long.MAX_VALUE ? millis + 1 : millis;
    }

    private static long millisOf(Duration duration) { return Math.max(0, duration.toMillis()); }

    /** For the native sleep of JDK 21 and later. */
    private static long inNanos(long millis) {
        if (millis < 0) throw new IllegalArgumentException("timeout value is negative");
        return Math.min(millis, Long.MAX_VALUE / 1_000_000) * 1_000_000;
    }

    final void forgetMakersLoaders() {
        contextLoader = ClassLoader.getSystemClassLoader();
        inheritedAccessControlContext = null;
    }

    /** One class of each unloadable loader that is on the stack or among those given; null if there is none. */
    private static native Class<?>[] creators(Class<?>[] inherited);

    private native void becomeCurrent();

    /** How many turns the threads that were started before get while this one is being started. */
    private static native int turnsOfStart();

    private native void throwInThread(Throwable thrown);

    private native void hold(boolean held);

    /** An int[] of places in its stack trace, and then the object that is locked at each. */
    native Object[] heldMonitors();

    /** Reserves the stack and makes the thread runnable. */
    private native void start0(long stackSize);

    /** The ordinal of the State of a thread that is alive. */
    private native int liveState();

    private native boolean readInterrupt(boolean clear);

    private native int[] backtrace();

    /** The same with the frames of lambdas' classes, and with this call on top of the caller's own. */
    private native int[] dumpThreads();

    native Object awaitedMonitor();

    static native Thread monitorOwner(Object object);

    public static native Thread currentThread();

    /** From JDK 21 this is Java code, around the native yield0. */
    public static native void yield();

    /** On JDK 21 this is Java code, around the native sleep0; on 25, around sleepNanos and the native sleepNanos0. */
    public static native void sleep(long millis) throws InterruptedException;

    public static native boolean holdsLock(Object object);

    private native void interrupt0();

    public static void sleep(long millis, int nanos) throws InterruptedException { sleep(roundUp(millis, nanos)); }

    public static void sleep(Duration duration) throws InterruptedException { sleep(millisOf(duration)); }

    public static native void onSpinWait();

    public synchronized void start() {
        if (started) throw new IllegalThreadStateException();
        isBeingStarted = true;
        for (int turns = turnsOfStart(); turns > 0; turns--) onSpinWait();
        group.add(this);
        try {
            started = true;
            start0(stackKilobytes * 1024L);
        } catch (OutOfMemoryError noRoom) {
            started = false;
            group.remove(this);
            throw noRoom;
        } finally {
            isBeingStarted = false;
        }
        if (hasEarlyPermit) LockSupport.unpark(this);
        if (stoppedUnstarted) throwInThread(new ThreadDeath());
    }

    /** The thread throws ThreadDeath wherever it is, and so releases its monitors. From JDK 21 this is refused. */
    @Deprecated
    public final void stop() {
        if (!Traits.isOn("threads.canBeStopped")) throw new UnsupportedOperationException();
        checkAccess();
        if (this == currentThread()) throw new ThreadDeath();
        if (Sandbox.manager != null) Sandbox.check("stopThread");
        stoppedUnstarted = !started;
        resume();
        if (isAlive()) throwInThread(new ThreadDeath());
    }

    /** The thread stands still wherever it is, and keeps its monitors. From JDK 21 this is refused. */
    @Deprecated
    public final void suspend() { setSuspended(true); }

    /** It is lost if it comes before the suspension. */
    @Deprecated
    public final void resume() { setSuspended(false); }

    private void setSuspended(boolean suspended) {
        if (!Traits.isOn("threads.canBeStopped")) throw new UnsupportedOperationException();
        checkAccess();
        if (isAlive()) hold(suspended);
    }

    @Override
    public void run() {
        if (task != null) task.run();
    }

    /**
     * Lets go of what the thread held, and wakes those that join it. It allocates nothing, so a full heap cannot stop
     * it.
     */
    synchronized void end() {
        if (!lacksOwnStack()) group.remove(this);
        if (!KEEPS_TASK) {
            group = null;
            task = null;
        }
        handler = null;
        inheritedAccessControlContext = null;
        threadLocals = null;
        inheritableThreadLocals = null;
        ended = true;
        notifyAll();
    }

    public final boolean isAlive() { return started && !ended; }

    public State getState() {
        if (!isAlive()) return started ? State.TERMINATED : State.NEW;
        State idle = daemon && !lacksOwnStack() ? OwnThreads.idleState(this) : null;
        return idle != null ? idle : State.values()[liveState()];
    }

    public void interrupt() {
        if (isAlive()) interrupt0();
    }

    public boolean isInterrupted() { return isAlive() && readInterrupt(false); }

    public static boolean interrupted() { return currentThread().readInterrupt(true); }

    public final void join() throws InterruptedException { join(0); }

    public final void join(long millis, int nanos) throws InterruptedException { join(roundUp(millis, nanos)); }

    public final synchronized void join(long millis) throws InterruptedException {
        if (millis < 0) throw new IllegalArgumentException("timeout value is negative");
        long start = System.currentTimeMillis();
        for (long waited = 0; isAlive() && (millis == 0 || waited < millis);
                waited = System.currentTimeMillis() - start) {
            wait(millis == 0 ? 0 : millis - waited);
        }
    }

    public final boolean join(Duration duration) throws InterruptedException {
        if (duration.toMillis() > 0) join(duration.toMillis());
        return ended;
    }

    void joinUninterruptibly() {
        while (isAlive()) {
            try {
                join();
            } catch (InterruptedException ignored) {
                continue;
            }
        }
    }

    public final void checkAccess() {
        if (Sandbox.manager != null) Sandbox.manager.checkAccess(this);
    }

    public final String getName() { return name; }

    public final void setName(String name) { this.name = checked(name); }

    public long getId() { return number; }

    public final long threadId() { return number; }

    public final boolean isVirtual() { return lacksOwnStack(); }

    boolean lacksOwnStack() { return false; }

    public final int getPriority() { return priority; }

    /** As on Linux, priorities do not change who runs. */
    public final void setPriority(int priority) {
        if (priority < MIN_PRIORITY || priority > MAX_PRIORITY) throw new IllegalArgumentException();
        if (!ended && !lacksOwnStack()) this.priority = Math.min(priority, group.getMaxPriority());
    }

    public final boolean isDaemon() { return daemon; }

    public final void setDaemon(boolean daemon) {
        if (!daemon && lacksOwnStack()) throw new IllegalArgumentException("'false' not legal for virtual threads");
        if (isAlive()) throw new IllegalThreadStateException();
        this.daemon = daemon;
    }

    public final ThreadGroup getThreadGroup() { return ended ? null : group; }

    public static int activeCount() { return currentThread().group.activeCount(); }

    public static int enumerate(Thread[] into) { return currentThread().group.enumerate(into); }

    public ClassLoader getContextClassLoader() { return contextLoader; }

    public void setContextClassLoader(ClassLoader loader) {
        if (Sandbox.manager != null) Sandbox.check(Classes.caller(), "setContextClassLoader");
        contextLoader = loader;
    }

    public UncaughtExceptionHandler getUncaughtExceptionHandler() {
        return handler != null ? handler : getThreadGroup();
    }

    public void setUncaughtExceptionHandler(UncaughtExceptionHandler handler) { this.handler = handler; }

    public static UncaughtExceptionHandler getDefaultUncaughtExceptionHandler() { return defaultHandler; }

    public static void setDefaultUncaughtExceptionHandler(UncaughtExceptionHandler handler) {
        if (Sandbox.manager != null) Sandbox.check("setDefaultUncaughtExceptionHandler");
        defaultHandler = handler;
    }

    private StackTraceElement[] idleFrames() { return daemon && !lacksOwnStack() ? OwnThreads.idleFrames(this) : null; }

    public StackTraceElement[] getStackTrace() {
        StackTraceElement[] idle = idleFrames();
        return idle != null ? idle : StackTraceElement.of(isAlive() ? backtrace() : null);
    }

    public static void dumpStack() { new Exception("Stack trace").printStackTrace(); }

    public static Map<Thread, StackTraceElement[]> getAllStackTraces() {
        if (Sandbox.manager != null) Sandbox.check("getStackTrace");
        Map<Thread, StackTraceElement[]> traces = new HashMap<>();
        for (Thread thread : ThreadGroup.SYSTEM.liveThreads(true)) {
            StackTraceElement[] idle = thread.idleFrames();
            traces.put(thread, idle != null ? idle : StackTraceElement.of(thread.dumpThreads()));
        }
        return traces;
    }

    @Override
    protected Object clone() throws CloneNotSupportedException {
        throw new CloneNotSupportedException();
    }

    @Override
    public String toString() {
        return Traits.message("library.threadText", number, name, priority, ended ? "" : group.getName());
    }
}

package java.lang;

import java.security.ProtectionDomain;
import jvmlab.vm.ClassNotes;
import jvmlab.vm.Classes;

/** Lets the rest of jvmlab's library reach what is private to this package. The JDK has no such class. */
public final class LangAccess {
    private LangAccess() {}

    public static void boot() {
        System.openStandardStreams();
        ClassLoader.createBuiltInLoaders();
        Thread.createMainThread();
        JdkLocals.setUpMain();
        OwnThreads.start();
    }

    /** The class's own array, which must not be changed. Null if it is no enum. */
    public static <E> E[] sharedEnumConstants(Class<E> type) { return type.sharedEnumConstants(); }

    public static ThreadGroup systemThreadGroup() { return ThreadGroup.SYSTEM; }

    public static Thread[] liveThreads() { return ThreadGroup.SYSTEM.liveThreads(true); }

    /** A thread that is being started already exists on a real JVM, and so keeps a permit. */
    public static void offerEarlyPermit(Thread thread) { thread.hasEarlyPermit |= thread.isBeingStarted; }

    public static void forgetMakersLoaders(Thread thread) { thread.forgetMakersLoaders(); }

    public static void clearThreadLocals() {
        Thread thread = Thread.currentThread();
        thread.threadLocals = thread.inheritableThreadLocals = null;
    }

    public static void threadEnded(Thread thread) {
        if (thread.threadLocals != null && thread.threadLocals.atThreadEnd != null)
            thread.threadLocals.atThreadEnd.run();
        thread.end();
    }

    /** The current thread must have set a ThreadLocal. The action must allocate nothing. */
    public static void atThreadEnd(Runnable action) { Thread.currentThread().threadLocals.atThreadEnd = action; }

    public static void afterShutdownHooks(Runnable action) { Runtime.getRuntime().setLastHook(action); }

    public static ClassNotes notesOf(Class<?> type) { return type.notes(); }

    public static void awaitUserThreads() {
        Thread.attachDestroyer();
        ThreadGroup.awaitUserThreads();
    }

    /** Of all the platform threads that there have been: how many, and the most at one time. */
    public static long startedThreads() { return ThreadGroup.startedThreads; }

    public static int peakThreads(boolean reset) { return ThreadGroup.peak(reset); }

    public static void firstUseOfLocales() { JdkLocals.readFiles(); }

    public static Class<?> primitive(char descriptor) { return Class.primitive(descriptor); }

    public static void recordInitiated(ClassLoader loader, Class<?> type) { loader.recordInitiated(type); }

    /** The class of each frame, from this method's caller down, without reflection's. */
    public static Class<?>[] classContext() {
        return StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
                .walk(frames -> frames.skip(1).map(StackWalker.StackFrame::getDeclaringClass).toArray(Class<?>[]::new));
    }

    /** A class of each unloadable loader whose code made the current thread, or null. */
    public static Class<?>[] threadCreators() { return Thread.currentThread().inheritedAccessControlContext; }

    public static boolean lacksSecurityManagers() { return ManagerSetup.isRemoved(); }

    /** Defines a class with none of the checks of ClassLoader.defineClass. The domain may be null. */
    public static Class<?> define(
            ClassLoader loader, String name, byte[] bytes, int offset, int length, ProtectionDomain domain) {
        return Classes.define(loader, name, bytes, offset, length).inDomain(domain);
    }

    /** Unless it is strong, the class can be unloaded before its patron's loader. */
    public static Class<?> defineHidden(Class<?> patron, byte[] bytes, boolean nestmate, boolean strong) {
        return new HiddenClass(patron, nestmate).define(bytes, strong);
    }

    public static void installSystemLoader() throws ReflectiveOperationException { ClassLoader.installSystemLoader(); }

    public static void listClassesOf(ClassLoader loader) { loader.listClasses(); }

    public static void callFinalize(Object object) throws Throwable { object.finalize(); }

    /** The object whose monitor the thread waits for or waits on, or null. */
    public static Object awaitedMonitor(Thread thread) { return thread.awaitedMonitor(); }

    /** The class of what one of the JVM's own threads waits on while it is idle, or null. */
    public static String idleLock(Thread thread) { return OwnThreads.idleLock(thread); }

    public static void setParkBlocker(Object blocker) { Thread.currentThread().parkBlocker = blocker; }

    public static Object parkBlocker(Thread thread) { return thread.parkBlocker; }

    /** See Thread.heldMonitors. For the current thread this frame counts as that of Thread.getStackTrace. */
    public static Object[] heldMonitors(Thread thread) { return thread.heldMonitors(); }

    public static Thread monitorOwner(Object object) { return Thread.monitorOwner(object); }
}

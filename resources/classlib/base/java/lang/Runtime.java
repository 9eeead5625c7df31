package java.lang;

import java.io.IOException;
import java.lang.ref.RefAccess;
import jvmlab.vm.Checks;
import jvmlab.vm.Copies;

/** The running JVM: the size of its heap, and its end. */
public class Runtime {
    private static final Runtime INSTANCE = new Runtime();

    private Thread[] hooks = new Thread[0];
    private boolean exiting;

    private Runtime() {}

    public static Runtime getRuntime() { return INSTANCE; }

    /** The heap that is committed now, less one survivor space, which is always empty. */
    public native long totalMemory();

    /** What is free of totalMemory(). A thread's whole allocation buffer counts as used. */
    public native long freeMemory();

    /** -Xmx, less one survivor space. */
    public native long maxMemory();

    public native int availableProcessors();

    public native void gc();

    /** Ends the JVM at once, with no shutdown hooks. */
    public native void halt(int status);

    public void runFinalization() { RefAccess.runFinalizers(); }

    /** Runs the shutdown hooks side by side, waits for them, and halts. A second caller waits for ever. */
    public void exit(int status) {
        synchronized (Runtime.class) {
            synchronized (this) {
                exiting = true;
            }
            for (Thread hook : hooks) hook.start();
            for (Thread hook : hooks) hook.joinUninterruptibly();
            halt(status);
        }
    }

    public synchronized void addShutdownHook(Thread hook) {
        checkRunning();
        if (hook.getState() != Thread.State.NEW) throw new IllegalArgumentException("Hook already running");
        if (Copies.indexOf(hooks, hook) >= 0) throw new IllegalArgumentException("Hook previously registered");
        hooks = Copies.with(hooks, hook);
    }

    public synchronized boolean removeShutdownHook(Thread hook) {
        checkRunning();
        int index = Copies.indexOf(hooks, Checks.notNull(hook));
        if (index >= 0) hooks = Copies.without(hooks, index);
        return index >= 0;
    }

    private void checkRunning() {
        if (exiting) throw new IllegalStateException("Shutdown in progress");
    }

    public void loadLibrary(String name) { throw new UnsatisfiedLinkError("no " + name + " in java.library.path"); }

    public void load(String path) { throw new UnsatisfiedLinkError("Can't load library: " + path); }

    public Process exec(String command) throws IOException {
        throw new IOException("Cannot run program \"" + command + "\": programs in jvmlab start no processes");
    }

    public Process exec(String[] command) throws IOException { return exec(command[0]); }
}

package jvmlab.vm;

/** What the library asks about the simulated machine and the command line. */
public final class Machine {
    private Machine() {}

    public static native String[] arguments();

    /** Names and values in turn: the JVM's own, and then those given by -D. */
    public static native String[] properties();

    public static native long uptimeMillis();
}

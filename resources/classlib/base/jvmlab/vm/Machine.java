package jvmlab.vm;

/** What the library asks about the simulated machine and the command line. */
public final class Machine {
    private Machine() {}

    /** The value of a -XX flag as HotSpot prints it, or null. */
    public static native String flag(String name);

    public static native String[] arguments();

    /** Names and values in turn: the JVM's own, and then those given by -D. */
    public static native String[] properties();

    public static native long uptimeMillis();
}

package jvmlab.vm;

/** What the library asks about the simulated machine and the command line. */
public final class Machine {
    private Machine() {}

    public static native String[] arguments();

    /** Names and values in turn: the JVM's own, and then those given by -D. */
    public static native String[] properties();

    /** As it was when the JVM started, or null. */
    public static String property(String name) {
        String[] pairs = properties();
        for (int i = pairs.length - 2; i >= 0; i -= 2) {
            if (pairs[i].equals(name)) return pairs[i + 1];
        }
        return null;
    }

    /** The value that -D gave it, or null. */
    public static native String givenProperty(String name);

    /** Whether -Djava.security.manager was given. Asking by name would add to every run's interned strings. */
    public static native boolean namesSecurityManager();

    /** The value of a -XX flag as HotSpot prints it; null if this JDK has none that is unlocked. */
    public static native String flag(String name);

    /** For a flag that exists: 0 if it has its default, 1 if it was given, 2 if the JVM chose it. */
    public static native int originOfFlag(String name);

    /** The flags that a real JVM lets a tool change while it runs. */
    public static native String[] manageableFlags();

    public static final int PHYSICAL = 0;
    public static final int RESIDENT = 1;
    public static final int VIRTUAL = 2;

    /** The bytes of the machine or its container, or of the process. */
    public static native long memory(int which);

    public static native long uptimeMillis();

    /** Takes the memory that a real JDK takes when it first needs this part of itself: "resources" or "beanServer". */
    public static native void setUp(String part);

    public static final int PROCESSES = 0;
    public static final int NETWORK = 1;
    public static final int LIBRARY = 2;

    /** Tells the VM that the program is about to be denied one of those, which a real JVM would give it. */
    public static native void deny(int what);
}

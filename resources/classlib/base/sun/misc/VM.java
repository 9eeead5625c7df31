package sun.misc;

/** What courses ask of the JVM up to JDK 8. */
public final class VM {
    private VM() {}

    /** The limit of all direct buffers together: -XX:MaxDirectMemorySize, or else Runtime.maxMemory(). */
    public static native long maxDirectMemory();
}

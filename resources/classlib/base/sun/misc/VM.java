package sun.misc;

import java.lang.ref.RefAccess;
import jvmlab.vm.Classes;
import jvmlab.vm.Machine;

/** What courses ask of the JVM up to JDK 8. */
public final class VM {
    private VM() {}

    /** The limit of all direct buffers together: -XX:MaxDirectMemorySize, or else Runtime.maxMemory(). */
    public static native long maxDirectMemory();

    public static boolean isBooted() { return true; }

    public static int getFinalRefCount() { return RefAccess.queuedFinalizers(); }

    public static boolean isSystemDomainLoader(ClassLoader loader) { return loader == null; }

    public static boolean isDirectMemoryPageAligned() {
        return "true".equals(getSavedProperty("sun.nio.PageAlignDirectMemory"));
    }

    /** A system property as it was when the JVM started. */
    public static String getSavedProperty(String name) { return Machine.property(name); }

    /** The loader of the innermost frame that has one. */
    public static ClassLoader latestUserDefinedLoader() {
        for (Class<?> owner : LangAccess.classContext()) {
            if (!Classes.isOfLibrary(owner)) return owner.getClassLoader();
        }
        return null;
    }
}

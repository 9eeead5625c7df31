package jvmlab.vm;

import java.lang.ref.RefAccess;

/** The VM's side of class loading. Names are binary names, such as java.util.Map$Entry. */
public final class Classes {
    /** What can follow "java" in the name of a JDK's package. */
    private static final String JAVA_BRANCHES =
            ".applet.awt.beans.io.lang.math.net.nio.rmi.security.sql.text.time.util.";

    private Classes() {}

    /** Null if the library has no such class. */
    public static native Class<?> findInLibrary(String name);

    /** Likewise, among those of the library's classes that the extension or platform loader defines. */
    public static native Class<?> findInPlatform(String name);

    public static native boolean isOfLibrary(Class<?> type);

    /** Whether it is a class of the library that only earlier or later JDKs have. */
    public static native boolean isAbsentFromJdk(Class<?> type);

    /** Makes a new loader stand for one hidden class, which finds its classes as the patron does. */
    public static native void setPatron(ClassLoader holder, Class<?> patron, boolean isNestmate);

    /** A ClassNotFoundException's message: the name as shown, with a note if the library lacks its whole package. */
    public static String notFoundMessage(String name, String shown) {
        if (name == null || !startsLikeJdkName(name)) return shown;
        String packageName = name.substring(0, name.lastIndexOf('.'));
        // A capital means a slip such as java.util.Map.Entry, for Map$Entry.
        boolean missing = packageName.equals(packageName.toLowerCase()) && !libraryHasPackage(packageName);
        return missing ? shown + " (missing from jvmlab's class library)" : shown;
    }

    private static boolean startsLikeJdkName(String name) {
        if (name.startsWith("java.")) {
            int end = name.indexOf('.', "java.".length());
            return end > 0 && JAVA_BRANCHES.contains(name.substring("java".length(), end + 1));
        }
        return name.startsWith("javax.") || name.startsWith("jdk.") || name.startsWith("sun.")
                || name.startsWith("com.sun.");
    }

    public static native boolean libraryHasPackage(String name);

    /** Defines the class in the application loader; null if the class path has no such class. */
    public static native Class<?> findOnClassPath(String name);

    /** The address of each file with that path, in the library or else on the class path. */
    public static native String[] locateResources(String path, boolean inLibrary);

    /** The bytes at such an address; null for any other. */
    public static native byte[] readResource(String address);

    /** A class that the loader has defined, or has been recorded as returning; or null. */
    public static native Class<?> findLoaded(ClassLoader loader, String name);

    /** In the order of their loading. */
    public static native Class<?>[] definedBy(ClassLoader loader);

    public static native void recordInitiated(ClassLoader loader, Class<?> type);

    /** Parses the class file, loads its superclasses, and charges its metadata to the loader. The name may be null. */
    public static native Class<?> define(ClassLoader loader, String name, byte[] bytes, int offset, int length);

    /** Of the class that a class file declares. */
    public static native String nameIn(byte[] bytes);

    /** Verifies the class. */
    public static native void link(Class<?> type);

    public static native void initialize(Class<?> type);

    public static native boolean isInitialized(Class<?> type);

    /** An object of an initialized class, on which no constructor has run. */
    public static Object allocate(Class<?> type) {
        Object object = allocateZeroed(type);
        if (isFinalizable(type)) RefAccess.registerFinalizer(object);
        return object;
    }

    private static native Object allocateZeroed(Class<?> type);

    private static native boolean isFinalizable(Class<?> type);

    /** The class of the method that called the one that calls this. */
    public static native Class<?> caller();

    /** Whose code each frame runs, from the innermost. Unlike a stack trace, it counts method references. */
    public static native Class<?>[] frameOwners();
}

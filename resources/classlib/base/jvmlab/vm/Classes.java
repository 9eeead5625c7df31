package jvmlab.vm;

import java.lang.ref.RefAccess;

/** The VM's side of class loading. Names are binary names, such as java.util.Map$Entry. */
public final class Classes {
    private Classes() {}

    /** Null if the library has no such class. */
    public static native Class<?> findInLibrary(String name);

    /** Defines the class in the application loader; null if the class path has no such class. */
    public static native Class<?> findOnClassPath(String name);

    /** The bytes of a file of the class path or of the library; null if there is none. */
    public static native byte[] readResource(String path, boolean fromLibrary);

    /** A class that the loader has defined, or has been recorded as returning; or null. */
    public static native Class<?> findLoaded(ClassLoader loader, String name);

    public static native void recordInitiated(ClassLoader loader, Class<?> type);

    /** Parses the class file, loads its superclasses, and charges its metadata to the loader. The name may be null. */
    public static native Class<?> define(ClassLoader loader, String name, byte[] bytes, int offset, int length);

    /** Verifies the class. */
    public static native void link(Class<?> type);

    public static native void initialize(Class<?> type);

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
}

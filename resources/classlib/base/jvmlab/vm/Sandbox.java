package jvmlab.vm;

import java.lang.reflect.ReflectPermission;
import java.lang.reflect.Reflection;
import java.net.URLClassLoader;
import java.util.PropertyPermission;

/**
 * The security manager in force, and the questions that the library puts to it. Where the JDK would call doPrivileged
 * for its own ends, this library asks only if its caller is the program.
 */
public final class Sandbox {
    /** Null if there is none, and then nothing else here may be called. */
    public static SecurityManager manager;

    private Sandbox() {}

    /** The boxes read properties, and Reflection calls a method handle's target, only for the program. */
    public static boolean isProgram(Class<?> caller) {
        return !Classes.isOfLibrary(caller) || caller == Reflection.class || caller == Integer.class
                || caller == Long.class || caller == Boolean.class;
    }

    public static void check(String runtimePermission) {
        manager.checkPermission(new RuntimePermission(runtimePermission));
    }

    public static void check(Class<?> caller, String runtimePermission) {
        if (isProgram(caller)) check(runtimePermission);
    }

    public static void checkPropertyWrite(String key) { manager.checkPermission(new PropertyPermission(key, "write")); }

    public static void checkOpen(String path, boolean reads, boolean writes) {
        if (reads) manager.checkRead(path);
        if (writes) manager.checkWrite(path);
    }

    public static void checkSetAccessible(Class<?> caller) {
        if (isProgram(caller)) manager.checkPermission(new ReflectPermission("suppressAccessChecks"));
    }

    /** A loader's classes may always list one another's members. */
    public static void checkDeclaredMembers(Class<?> caller, Class<?> type) {
        if (caller.getClassLoader() != type.getClassLoader()) check(caller, "accessDeclaredMembers");
        checkPackage(caller, type);
    }

    public static void checkPackage(Class<?> caller, Class<?> type) {
        if (isProgram(caller) && Classes.isOfLibrary(type)) manager.checkPackageAccess(type.getPackageName());
    }

    /** The library's own loaders, for hidden classes and accessors, need no leave. */
    public static void checkNewLoader(Class<?> type) {
        if (isProgram(type) || type == URLClassLoader.class) manager.checkCreateClassLoader();
    }

    /** Nor do its own threads, which it puts in a group of its choice. */
    public static void checkNewThread(ThreadGroup group) {
        Class<?>[] owners = Classes.frameOwners();
        int maker = 0;
        while (maker < owners.length && owners[maker] == Thread.class) maker++;
        if (group == Thread.currentThread().getThreadGroup() || maker < owners.length && isProgram(owners[maker]))
            manager.checkAccess(group);
    }
}

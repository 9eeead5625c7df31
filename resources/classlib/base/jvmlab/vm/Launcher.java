package jvmlab.vm;

import java.lang.ref.RefAccess;
import java.lang.reflect.Modifier;

/**
 * What the java command does around a program: it sets up the library, calls main, and ends the JVM. The frames of this
 * package stand for HotSpot's native code, so they appear in no stack trace and take no room on a stack.
 */
public final class Launcher {
    private static final String EXPECTED_MAIN = "define the main method as:\n   public static void main(String[] args)";

    private Launcher() {}

    /** Runs first. What it allocates is part of the profile's start-up footprint. */
    static void boot() { LangAccess.boot(); }

    static void main(String className, String[] args) {
        Thread thread = Thread.currentThread();
        int status = 1;
        try {
            if (callMain(className.replace('/', '.'), args)) status = 0;
        } catch (Throwable uncaught) {
            reportUncaught(thread, uncaught);
        }
        payForEnding();
        LangAccess.threadEnded(thread);
        LangAccess.awaitUserThreads();
        Thread.yield(); // A JVM takes a moment to shut down, in which a finalizer that is due can still run.
        Runtime.getRuntime().exit(status);
    }

    /** The time that a real JVM takes from here, and what it allocates in Thread.exit. */
    private static native void payForEnding();

    /** The bottom frame of every thread but the main one. */
    static void run(Thread thread) {
        try {
            thread.run();
        } catch (Throwable uncaught) {
            reportUncaught(thread, uncaught);
        }
        LangAccess.threadEnded(thread);
    }

    /** The VM calls this to resolve a name through a loader that the program wrote. */
    static void loadClass(ClassLoader loader, String internalName) {
        String name = internalName.replace('/', '.');
        Class<?> loaded;
        try {
            loaded = loader.loadClass(name);
        } catch (ClassNotFoundException missing) {
            throw (NoClassDefFoundError) new NoClassDefFoundError(internalName).initCause(missing);
        }
        if (loaded == null || !loaded.getName().equals(name)) throw new NoClassDefFoundError(internalName);
        LangAccess.recordInitiated(loader, loaded);
    }

    static void registerFinalizer(Object object) { RefAccess.registerFinalizer(object); }

    /** False if there is no main method to call. */
    private static boolean callMain(String className, String[] args) {
        if (!installSystemLoader()) return false;
        Class<?> type;
        try {
            type = Class.forName(className, false, ClassLoader.getSystemClassLoader());
        } catch (ClassNotFoundException | NoClassDefFoundError missing) {
            return refuse(Traits.message("library.mainClassMissing", className, missing));
        } catch (ClassFormatError | IncompatibleClassChangeError damaged) {
            return refuse(Traits.message("library.mainClassDamaged", className, damaged));
        } catch (SecurityException prohibited) {
            return refuse(Traits.message("library.mainClassProhibited", className, prohibited));
        }
        for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
            int index = indexOfClassicMain(owner);
            if (index < 0) continue;
            try {
                Classes.link(type);
            } catch (VerifyError | NoClassDefFoundError unverifiable) {
                return refuse(Traits.message("library.mainClassUnlinkable", className, unverifiable));
            }
            Classes.initialize(type);
            Members.invokeVoid(owner, index, false, null, new Object[] {args});
            return true;
        }
        return callOtherMain(type, args);
    }

    private static boolean installSystemLoader() {
        try {
            LangAccess.installSystemLoader();
            return true;
        } catch (ReflectiveOperationException | ClassCastException | Error unusable) {
            System.out.println("Error occurred during initialization of VM");
            (unusable instanceof Error ? unusable : new Error(unusable)).printStackTrace(System.out);
            return false;
        }
    }

    /** Among the class's own methods, that of public static void main(String[]), or -1. */
    private static native int indexOfClassicMain(Class<?> type);

    /** From JDK 25 main may be an instance method, need not be public, and may take no arguments. */
    private static boolean callOtherMain(Class<?> type, String[] args) {
        boolean flexible = Traits.isOn("library.flexibleMain");
        for (int parameters = 1; parameters >= 0; parameters--) {
            for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
                int index = Members.indexOfMethod(owner, "main", parameters == 1 ? "([Ljava/lang/String;)V" : "()V");
                int modifiers = index < 0 ? Modifier.PRIVATE : Members.modifiers(owner, Members.METHOD, index);
                if (!flexible && parameters == 1 && Modifier.isPublic(modifiers)) {
                    return refuse("Error: Main method is not static in class " + type.getName() + ", please "
                            + EXPECTED_MAIN);
                }
                if (!flexible || Modifier.isPrivate(modifiers)) continue;
                Classes.initialize(type);
                Object receiver = null;
                if (!Modifier.isStatic(modifiers)) {
                    int constructor = Members.indexOfMethod(type, "<init>", "()V");
                    if (constructor < 0 || Modifier.isAbstract(type.getModifiers())) {
                        return refuse(
                                "Error: no non-private zero argument constructor found in class " + type.getName());
                    }
                    receiver = Classes.allocate(type);
                    Members.invokeVoid(type, constructor, false, receiver, new Object[0]);
                }
                Members.invokeVoid(owner, index, true, receiver, parameters == 1 ? new Object[] {args} : new Object[0]);
                return true;
            }
        }
        return refuse(Traits.message("library.mainMethodMissing", type.getName(), EXPECTED_MAIN));
    }

    private static boolean refuse(String message) {
        System.err.println(message);
        return false;
    }

    private static void reportUncaught(Thread thread, Throwable uncaught) {
        try {
            thread.getUncaughtExceptionHandler().uncaughtException(thread, uncaught);
        } catch (Throwable again) {
            reportFailedHandler(again, thread.getName());
        }
    }

    /** Native, because the usual reason is a heap so full that nothing can be printed from Java. */
    private static native void reportFailedHandler(Throwable thrown, String threadName);
}

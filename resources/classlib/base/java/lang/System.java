package java.lang;

import java.io.BufferedInputStream;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.Collections;
import java.util.Map;
import java.util.Properties;
import jvmlab.vm.Checks;
import jvmlab.vm.Classes;
import jvmlab.vm.ConsoleStream;
import jvmlab.vm.Disk;
import jvmlab.vm.Machine;
import jvmlab.vm.Sandbox;

/** The standard streams, the clocks, and the way to ask for a collection. */
public final class System {
    // Final to programs, so a native method sets them.
    public static final InputStream in = null;
    public static final PrintStream out = null;
    public static final PrintStream err = null;

    /** Made when it is first asked for. Programs read it by reflection, under the JDK's name. */
    private static Properties props;

    private System() {}

    static void openStandardStreams() {
        setIn(new BufferedInputStream(new FileInputStream(FileDescriptor.in)));
        setOut(new PrintStream(new ConsoleStream(Disk.STANDARD_OUTPUT)));
        setErr(new PrintStream(new ConsoleStream(Disk.STANDARD_ERROR)));
    }

    public static void setIn(InputStream stream) {
        if (Sandbox.manager != null) Sandbox.check("setIO");
        setIn0(stream);
    }

    private static native void setIn0(InputStream stream);

    public static void setOut(PrintStream stream) {
        if (Sandbox.manager != null) Sandbox.check("setIO");
        setOut0(stream);
    }

    private static native void setOut0(PrintStream stream);

    public static void setErr(PrintStream stream) {
        if (Sandbox.manager != null) Sandbox.check("setIO");
        setErr0(stream);
    }

    private static native void setErr0(PrintStream stream);

    /** Both clocks are simulated: instructions, collections and sleeps move them. */
    public static native long currentTimeMillis();

    public static native long nanoTime();

    public static native void arraycopy(Object source, int sourceIndex, Object target, int targetIndex, int count);

    public static native int identityHashCode(Object object);

    /** Asks for a full collection. Under -XX:+DisableExplicitGC it does nothing. */
    public static void gc() { Runtime.getRuntime().gc(); }

    public static void runFinalization() { Runtime.getRuntime().runFinalization(); }

    @Deprecated
    @SuppressWarnings("deprecation")
    public static void runFinalizersOnExit(boolean enabled) {
        Runtime.runFinalizersOnExit(enabled);
    }

    /** Null, as in an IDE: the standard streams are no terminal. */
    public static Console console() { return null; }

    public static void exit(int status) { Runtime.getRuntime().exit(status); }

    public static void loadLibrary(String name) { Runtime.getRuntime().loadLibrary(name); }

    public static void load(String path) { Runtime.getRuntime().load(path); }

    public static String lineSeparator() { return "\n"; }

    /** A program in jvmlab sees nothing of the host's environment. */
    public static String getenv(String name) {
        if (Sandbox.manager != null) Sandbox.check("getenv." + name);
        Checks.notNull(name);
        return null;
    }

    public static Map<String, String> getenv() {
        if (Sandbox.manager != null) Sandbox.check("getenv.*");
        return Collections.emptyMap();
    }

    public static Properties getProperties() {
        if (Sandbox.manager != null && Sandbox.isProgram(Classes.caller())) Sandbox.manager.checkPropertiesAccess();
        return properties();
    }

    private static synchronized Properties properties() {
        if (props == null) {
            Properties initial = new Properties();
            String[] pairs = Machine.properties();
            for (int i = 0; i < pairs.length; i += 2) initial.setProperty(pairs[i], pairs[i + 1]);
            props = initial;
        }
        return props;
    }

    public static synchronized void setProperties(Properties replacement) {
        if (Sandbox.manager != null) Sandbox.manager.checkPropertiesAccess();
        props = replacement;
    }

    public static String getProperty(String key) {
        if (Sandbox.manager != null) checkRead(Classes.caller(), key);
        return properties().getProperty(checked(key));
    }

    public static String getProperty(String key, String fallback) {
        if (Sandbox.manager != null) checkRead(Classes.caller(), key);
        return properties().getProperty(checked(key), fallback);
    }

    private static void checkRead(Class<?> caller, String key) {
        if (Sandbox.isProgram(caller)) Sandbox.manager.checkPropertyAccess(checked(key));
    }

    public static String setProperty(String key, String value) {
        if (Sandbox.manager != null) Sandbox.checkPropertyWrite(checked(key));
        return (String) properties().setProperty(checked(key), value);
    }

    public static String clearProperty(String key) {
        if (Sandbox.manager != null) Sandbox.checkPropertyWrite(checked(key));
        return (String) properties().remove(checked(key));
    }

    private static String checked(String key) {
        if (key == null) throw new NullPointerException("key can't be null");
        if (key.isEmpty()) throw new IllegalArgumentException("key can't be empty");
        return key;
    }

    public static SecurityManager getSecurityManager() { return Sandbox.manager; }

    public static void setSecurityManager(SecurityManager manager) { ManagerSetup.install(manager, Classes.caller()); }

    public static String mapLibraryName(String name) { return "lib" + Checks.notNull(name) + ".so"; }
}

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
import jvmlab.vm.ConsoleStream;
import jvmlab.vm.Disk;
import jvmlab.vm.Machine;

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

    public static native void setIn(InputStream stream);

    public static native void setOut(PrintStream stream);

    public static native void setErr(PrintStream stream);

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
        Checks.notNull(name);
        return null;
    }

    public static Map<String, String> getenv() { return Collections.emptyMap(); }

    public static synchronized Properties getProperties() {
        if (props == null) {
            Properties initial = new Properties();
            String[] pairs = Machine.properties();
            for (int i = 0; i < pairs.length; i += 2) initial.setProperty(pairs[i], pairs[i + 1]);
            props = initial;
        }
        return props;
    }

    public static synchronized void setProperties(Properties replacement) { props = replacement; }

    public static String getProperty(String key) { return getProperties().getProperty(checked(key)); }

    public static String getProperty(String key, String fallback) {
        return getProperties().getProperty(checked(key), fallback);
    }

    public static String setProperty(String key, String value) {
        return (String) getProperties().setProperty(checked(key), value);
    }

    public static String clearProperty(String key) { return (String) getProperties().remove(checked(key)); }

    private static String checked(String key) {
        if (key == null) throw new NullPointerException("key can't be null");
        if (key.isEmpty()) throw new IllegalArgumentException("key can't be empty");
        return key;
    }

    public static SecurityManager getSecurityManager() { return null; }

    public static void setSecurityManager(SecurityManager manager) {
        if (manager == null) return;
        Machine.deny(Machine.LIBRARY);
        throw new UnsupportedOperationException("Security managers are missing from jvmlab");
    }

    public static String mapLibraryName(String name) { return "lib" + Checks.notNull(name) + ".so"; }
}

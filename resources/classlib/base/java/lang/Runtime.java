package java.lang;

import java.io.File;
import java.io.IOException;
import java.lang.ref.RefAccess;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringTokenizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jvmlab.vm.Checks;
import jvmlab.vm.Classes;
import jvmlab.vm.Launcher;
import jvmlab.vm.Machine;
import jvmlab.vm.Sandbox;
import jvmlab.vm.Traits;

/** The running JVM: the size of its heap, and its end. */
public class Runtime {
    private static final Runtime INSTANCE = new Runtime();

    /** Null until there is one. */
    private Map<Thread, Thread> hooks;
    private Runnable lastHook;
    private boolean exiting;
    private boolean finalizesOnExit;

    private Runtime() {}

    public static Runtime getRuntime() { return INSTANCE; }

    /** The profile's JDK. Before JDK 9, which have no such method, 1.8.0_472 is given as 8.0.472. */
    public static Version version() {
        // The JVM's own properties come first, so -D cannot change the answer.
        List<String> properties = Arrays.asList(Machine.properties());
        String text = properties.get(properties.indexOf("java.version") + 1);
        return Version.parse(text.replaceFirst("^1\\.", "").replace('_', '.').replaceFirst("\\.0$", ""));
    }

    /** The heap that is committed now, less one survivor space, which is always empty. */
    public native long totalMemory();

    /** What is free of totalMemory(). A thread's whole allocation buffer counts as used. */
    public native long freeMemory();

    /** -Xmx, less one survivor space. */
    public native long maxMemory();

    public native int availableProcessors();

    public native void gc();

    /** Ends the JVM at once, with no shutdown hooks. */
    public void halt(int status) {
        if (Sandbox.manager != null) Sandbox.manager.checkExit(status);
        halt0(status);
    }

    private native void halt0(int status);

    public void runFinalization() { RefAccess.runFinalizers(); }

    /** Up to JDK 7, the JVM then finalizes even the live objects as it ends. */
    @Deprecated
    public static void runFinalizersOnExit(boolean enabled) {
        if (!Traits.isOn("library.finalizersOnExit")) throw new UnsupportedOperationException();
        INSTANCE.finalizesOnExit = enabled;
    }

    /** These two do nothing in HotSpot either. */
    public void traceInstructions(boolean on) {}

    public void traceMethodCalls(boolean on) {}

    /** Runs the shutdown hooks side by side, waits for them, and halts. A second caller waits for ever. */
    public void exit(int status) {
        if (Sandbox.manager != null && Classes.caller() != Launcher.class) Sandbox.manager.checkExit(status);
        synchronized (Runtime.class) {
            synchronized (this) {
                exiting = true;
            }
            try {
                if (hooks != null) {
                    for (Thread hook : hooks.keySet()) hook.start();
                    for (Thread hook : hooks.keySet()) hook.joinUninterruptibly();
                }
                if (lastHook != null) lastHook.run();
                if (finalizesOnExit) RefAccess.finalizeAll();
            } finally {
                halt0(status);
            }
        }
    }

    public synchronized void addShutdownHook(Thread hook) {
        if (Sandbox.manager != null) Sandbox.check(Classes.caller(), "shutdownHooks");
        checkRunning();
        if (hook.getState() != Thread.State.NEW) throw new IllegalArgumentException("Hook already running");
        if (hooks == null) hooks = new IdentityHashMap<>();
        if (hooks.put(hook, hook) != null) throw new IllegalArgumentException("Hook previously registered");
    }

    public synchronized boolean removeShutdownHook(Thread hook) {
        if (Sandbox.manager != null) Sandbox.check(Classes.caller(), "shutdownHooks");
        checkRunning();
        Checks.notNull(hook);
        return hooks != null && hooks.remove(hook) != null;
    }

    void setLastHook(Runnable action) { lastHook = action; }

    private void checkRunning() {
        if (exiting) throw new IllegalStateException("Shutdown in progress");
    }

    public void loadLibrary(String name) {
        if (Sandbox.manager != null) Sandbox.manager.checkLink(name);
        throw new UnsatisfiedLinkError("no " + name + " in java.library.path");
    }

    public void load(String path) {
        if (Sandbox.manager != null) Sandbox.manager.checkLink(path);
        throw new UnsatisfiedLinkError("Can't load library: " + path);
    }

    public Process exec(String command) throws IOException { return exec(command, null, null); }

    public Process exec(String command, String[] environment) throws IOException {
        return exec(command, environment, null);
    }

    public Process exec(String command, String[] environment, File directory) throws IOException {
        if (command.isEmpty()) throw new IllegalArgumentException("Empty command");
        StringTokenizer words = new StringTokenizer(command);
        String[] all = new String[words.countTokens()];
        for (int i = 0; i < all.length; i++) all[i] = words.nextToken();
        return exec(all, environment, directory);
    }

    public Process exec(String[] command) throws IOException { return exec(command, null, null); }

    public Process exec(String[] command, String[] environment) throws IOException {
        return exec(command, environment, null);
    }

    public Process exec(String[] command, String[] environment, File directory) throws IOException {
        return new ProcessBuilder(command).directory(directory).start();
    }

    /** A version such as 17.0.2-ea+8-LTS: numbers, then a pre-release, a build and a remark, each optional. */
    public static final class Version implements Comparable<Version> {
        private static final Pattern FORM = Pattern.compile(
                "([1-9]\\d*(?:(?:\\.0)*\\.[1-9]\\d*)*)(?:-([a-zA-Z0-9]+))?(?:\\+(\\d+)?)?(?:-([-a-zA-Z0-9.]+))?");

        private final String text;
        private final List<Integer> numbers = new ArrayList<>();
        private final String pre;
        private final Integer build;
        private final String optional;

        private Version(Matcher parts) {
            text = parts.group();
            for (String number : parts.group(1).split("\\.")) numbers.add(Integer.valueOf(number));
            pre = parts.group(2);
            build = parts.group(3) == null ? null : Integer.valueOf(parts.group(3));
            optional = parts.group(4);
        }

        public static Version parse(String text) {
            Matcher parts = FORM.matcher(text);
            if (!parts.matches()) throw new IllegalArgumentException("Invalid version string: '" + text + "'");
            return new Version(parts);
        }

        private int number(int index) { return index < numbers.size() ? numbers.get(index) : 0; }

        public int feature() { return number(0); }

        public int interim() { return number(1); }

        public int update() { return number(2); }

        public int patch() { return number(3); }

        public int major() { return feature(); }

        public int minor() { return interim(); }

        public int security() { return update(); }

        public List<Integer> version() { return Collections.unmodifiableList(numbers); }

        public Optional<String> pre() { return Optional.ofNullable(pre); }

        public Optional<Integer> build() { return Optional.ofNullable(build); }

        public Optional<String> optional() { return Optional.ofNullable(optional); }

        /** A pre-release comes before its release, and a version without a build before those with one. */
        public int compareToIgnoreOptional(Version other) {
            for (int i = 0; i < Math.max(numbers.size(), other.numbers.size()); i++) {
                if (number(i) != other.number(i)) return Integer.compare(number(i), other.number(i));
            }
            int order = Comparator.nullsLast(Version::comparePreReleases).compare(pre, other.pre);
            return order != 0 ? order : Comparator.nullsFirst(Integer::compare).compare(build, other.build);
        }

        private static int comparePreReleases(String a, String b) {
            boolean isNumber = a.matches("\\d+");
            if (isNumber != b.matches("\\d+")) return isNumber ? -1 : 1;
            return isNumber ? new BigInteger(a).compareTo(new BigInteger(b)) : a.compareTo(b);
        }

        public int compareTo(Version other) {
            int order = compareToIgnoreOptional(other);
            return order != 0 ? order : Comparator.nullsFirst(String::compareTo).compare(optional, other.optional);
        }

        public boolean equals(Object other) { return other instanceof Version && compareTo((Version) other) == 0; }

        public int hashCode() { return numbers.hashCode(); }

        public String toString() { return text; }
    }
}

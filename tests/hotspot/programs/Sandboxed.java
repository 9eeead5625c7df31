import java.io.*;
import java.lang.invoke.*;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.*;
import java.security.*;
import java.util.*;
import java.util.concurrent.*;

/** What a security manager refuses, under the default policy, a policy file and a program's own rules. */
public class Sandboxed {
    interface Step { Object run() throws Throwable; }

    interface Deed { void run() throws Throwable; }

    static void show(String name, Step step) {
        try {
            System.out.println(name + ": " + step.run());
        } catch (Throwable thrown) {
            System.out.println(name + ": " + thrown);
        }
    }

    static void attempt(String name, Deed deed) {
        show(name, () -> {
            deed.run();
            return "allowed";
        });
    }

    static class Saved implements Serializable { private int number = 3; }

    /** It is loaded apart, from a folder to which the policy grants nothing. */
    public static class Plugin implements Callable<Object> {
        public Object call() throws Exception {
            Map<String, Callable<Object>> steps = new LinkedHashMap<>();
            steps.put("itself", () -> System.getProperty("secret"));
            steps.put("through the host", Host::plain);
            steps.put("privileged", Host::privileged);
            steps.put("privileged in its own context", Host::limited);
            steps.put("on a new thread", () -> {
                FutureTask<Object> task = new FutureTask<>(new Host());
                new Thread(task).start();
                return task.get();
            });
            steps.put("exit", () -> {
                System.exit(3);
                return null;
            });
            return steps;
        }
    }

    public static class Host implements Callable<Object> {
        public Object call() { return plain(); }

        public static Object plain() { return System.getProperty("secret"); }

        public static Object privileged() {
            return AccessController.doPrivileged((PrivilegedAction<Object>) Host::plain);
        }

        public static Object limited() {
            return AccessController.doPrivileged((PrivilegedAction<Object>) Host::plain, AccessController.getContext());
        }
    }

    public static void main(String[] args) throws Exception {
        if (System.getSecurityManager() == null) System.setProperty("secret", "42");
        if (args[0].equals("policy")) policy();
        if (args[0].equals("own")) own();
        if (args[0].equals("default")) attempt("install", () -> System.setSecurityManager(new SecurityManager()));
        if (args[0].equals("given") || args[0].equals("default") && System.getSecurityManager() != null) defaults();
    }

    static void defaults() {
        show("open property", () -> System.getProperty("file.separator"));
        show("property", () -> System.getProperty("user.home"));
        show("number", () -> Integer.getInteger("secret"));
        show("properties", System::getProperties);
        show("set property", () -> System.setProperty("a", "b"));
        show("by reflection", () -> System.class.getMethod("getenv", String.class).invoke(null, "HOME"));
        show("by a handle", () -> MethodHandles.lookup()
                .findStatic(System.class, "getProperty", MethodType.methodType(String.class, String.class))
                .invoke("secret"));
        show("read", () -> new FileInputStream("/none/a"));
        show("write", () -> new FileWriter("out.txt"));
        show("both", () -> new RandomAccessFile("/none/a", "rw"));
        show("exists", () -> new File("/none/a").exists());
        show("create", () -> new File("out.txt").createNewFile());
        show("delete", () -> new File("out.txt").delete());
        show("path read", () -> Files.readAllBytes(Paths.get("/none/a")));
        show("path write", () -> Files.write(Paths.get("out.txt"), new byte[1]));
        show("path delete", () -> Files.deleteIfExists(Paths.get("out.txt")));
        show("exec", () -> Runtime.getRuntime().exec("no-such-program"));
        show("loader", () -> new ClassLoader() {});
        show("URL loader", () -> new URLClassLoader(new URL[0]));
        show("members", () -> String.class.getDeclaredField("value"));
        show("own members", () -> Saved.class.getDeclaredField("number").getName());
        show("package", () -> Class.forName("sun.misc.Unsafe"));
        show("domain", Sandboxed.class::getProtectionDomain);
        show("policy", Policy::getPolicy);
        attempt("setAccessible", () -> Saved.class.getDeclaredField("number").setAccessible(true));
        attempt("library", () -> System.loadLibrary("none"));
        attempt("streams", () -> System.setOut(System.err));
        attempt("hook", () -> Runtime.getRuntime().addShutdownHook(new Thread()));
        attempt("context loader", () -> Thread.currentThread().setContextClassLoader(null));
        attempt("access", () -> Thread.currentThread().checkAccess());
        attempt("remove", () -> System.setSecurityManager(null));
        attempt("another", SecurityManager::new);
        ExecutorService pool = Executors.newSingleThreadExecutor();
        show("the library's own needs", () -> {
            new ObjectOutputStream(new ByteArrayOutputStream()).writeObject(new Saved());
            for (int i = 0; i < 20; i++) Host.class.getMethod("toString").invoke(new Host());
            System.runFinalization();
            Object sum = pool.submit(() -> String.format("%.1f", 1.0)).get();
            return sum + " " + (Sandboxed.class.getResourceAsStream("Sandboxed.class").read() == 0xCA);
        });
        attempt("shutdown", pool::shutdown);
        System.exit(7);
    }

    @SuppressWarnings("unchecked")
    static void policy() throws Exception {
        Path folder = Files.createDirectories(Paths.get("plugins")).toAbsolutePath();
        try (InputStream in = Sandboxed.class.getResourceAsStream("Sandboxed$Plugin.class")) {
            Files.copy(in, folder.resolve("Sandboxed$Plugin.class"), StandardCopyOption.REPLACE_EXISTING);
        }
        ClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()}) {
            protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
                if (!name.endsWith("$Plugin")) return super.loadClass(name, resolve);
                return findLoadedClass(name) != null ? findLoadedClass(name) : findClass(name);
            }
        };
        System.setProperty("host", Sandboxed.class.getProtectionDomain().getCodeSource().getLocation().toString());
        Files.write(Paths.get("test.policy"), Arrays.asList("// The host's rights.", "grant codeBase \"${host}\" {",
                "  permission java.util.PropertyPermission \"secret\", \"read\";",
                "  permission java.io.FilePermission \"${user.dir}${/}data/-\", \"read\"; /* and apart: */",
                "  permission java.io.FilePermission \"data/*\", \"write\";",
                "  permission no.such.Permission \"x\";", "};",
                "grant { permission java.util.PropertyPermission \"user.*\", \"read, write\"; };"));
        System.setProperty("java.security.policy", "test.policy");
        Callable<Object> plugin =
                (Callable<Object>) loader.loadClass("Sandboxed$Plugin").getConstructor().newInstance();
        System.setSecurityManager(new SecurityManager());
        show("host", () -> Host.plain() + System.getProperty("user.none"));
        for (String path : new String[] {"data/a", "data/b/c", "data"})
            attempt(path, () -> AccessController.checkPermission(new FilePermission(path, "write,read")));
        ((Map<String, Callable<Object>>) plugin.call()).forEach((name, step) -> show("plugin " + name, step::call));
    }

    static void own() {
        Policy.setPolicy(new Policy() {
            public boolean implies(ProtectionDomain domain, Permission asked) {
                return !asked.getName().equals("secret");
            }
        });
        System.setSecurityManager(new SecurityManager() {
            public void checkExit(int status) { throw new SecurityException("no exit " + status); }

            public void checkWrite(String path) { throw new SecurityException("no writing " + path); }

            public void checkAccess(ThreadGroup group) {
                throw new SecurityException("no thread in " + group.getName());
            }
        });
        attempt("exit", () -> System.exit(1));
        attempt("halt", () -> Runtime.getRuntime().halt(2));
        show("write", () -> new PrintWriter("out.txt"));
        show("thread", Thread::new);
        show("group", () -> new ThreadGroup("more"));
        show("property", () -> System.getProperty("none") + System.getProperty("secret"));
        attempt("setAccessible", () -> Saved.class.getDeclaredField("number").setAccessible(true));
    }
}

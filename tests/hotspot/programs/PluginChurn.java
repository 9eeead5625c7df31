import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.management.ClassLoadingMXBean;
import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;

/** Loads a class that javac wrote again and again, as a server redeploys. Argument: "leak", "count" or "literal". */
public class PluginChurn extends ClassLoader {
    public static class Plugin implements Runnable, Comparable<Object> {
        private final long[] history = new long[4];
        private int runs;
        private String state = "new";

        public void run() {
            try {
                if (runs == 0) {
                    throw new IllegalStateException();
                }
                history[runs % history.length] = 100 / runs;
            } catch (IllegalStateException e) {
                state = "first run";
            } finally {
                runs++;
            }
        }

        public int compareTo(Object other) {
            return runs - other.hashCode();
        }

        public long total() {
            long sum = 0;
            for (long entry : history) {
                sum += entry;
            }
            return sum;
        }

        @Override
        public String toString() {
            return state;
        }
    }

    static byte[] classFile() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (InputStream in = PluginChurn.class.getResourceAsStream("PluginChurn$Plugin.class")) {
            for (int next = in.read(); next >= 0; next = in.read()) {
                bytes.write(next);
            }
        }
        return bytes.toByteArray();
    }

    @SuppressWarnings("deprecation")
    static Runnable deploy(byte[] file) throws ReflectiveOperationException {
        Runnable plugin = (Runnable) new PluginChurn().defineClass(null, file, 0, file.length).newInstance();
        plugin.run();
        return plugin;
    }

    static void leak(byte[] file) throws ReflectiveOperationException {
        System.out.println("deploying");
        List<Runnable> leaked = new ArrayList<Runnable>();
        try {
            while (true) {
                leaked.add(deploy(file));
            }
        } catch (OutOfMemoryError e) {
            int deployed = leaked.size();
            leaked.clear();
            System.out.println(e.getMessage());
            System.out.println(deployed);
        }
    }

    static void count(byte[] file) throws ReflectiveOperationException {
        ClassLoadingMXBean classes = ManagementFactory.getClassLoadingMXBean();
        Runnable[] kept = new Runnable[10];
        for (int i = 0; i < 70; i++) {
            kept[i % kept.length] = deploy(file);
        }
        System.gc();
        System.out.println(classes.getUnloadedClassCount());
        System.out.println(kept[0]);
    }

    static void literal(byte[] file) throws ReflectiveOperationException {
        Runnable plugin = deploy(file);
        WeakReference<String> literal = new WeakReference<String>(deploy(file).toString());
        System.gc();
        System.out.println(literal.get() == plugin.toString() ? "two loaders share the literal" : "two literals");
        plugin = null;
        System.gc();
        System.out.println(literal.get() == null ? "it died with the last class" : "it outlived its classes");
    }

    public static void main(String[] args) throws Exception {
        if (args[0].equals("leak")) {
            leak(classFile());
        } else if (args[0].equals("count")) {
            count(classFile());
        } else {
            literal(classFile());
        }
    }
}

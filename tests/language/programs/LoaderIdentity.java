import java.io.IOException;
import java.io.InputStream;

// jdks: 8 17
/** One class file, defined by two loaders, gives two classes, each with its own statics. */
public class LoaderIdentity {
    public static class Counter implements Runnable {
        static int runs;

        public void run() {
            System.out.println(
                    "run " + ++runs + " with " + new Helper().getClass().getClassLoader().getClass().getSimpleName());
        }
    }

    static class Helper {}

    static class ChildFirst extends ClassLoader {
        @Override
        public Class<?> loadClass(String name) throws ClassNotFoundException {
            if (!name.startsWith("LoaderIdentity")) return super.loadClass(name);
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : define(name, name);
        }

        Class<?> define(String name, String file) throws ClassNotFoundException {
            try (InputStream in = getClass().getResourceAsStream(file + ".class")) {
                byte[] bytes = new byte[in.available()];
                return defineClass(name, bytes, 0, in.read(bytes));
            } catch (IOException e) {
                throw new ClassNotFoundException(name);
            }
        }
    }

    public static void main(String[] args) throws Exception {
        ChildFirst loader = new ChildFirst();
        Object foreign = loader.loadClass("LoaderIdentity$Counter").getConstructor().newInstance();
        System.out.println(
                foreign.getClass() + " " + (foreign instanceof Counter) + " " + (foreign instanceof Runnable));
        new Counter().run();
        new Counter().run();
        ((Runnable) foreign).run();
        try {
            ((Counter) foreign).run();
        } catch (ClassCastException e) {
            System.out.println(e.getClass());
        }
        for (String name : new String[] {"LoaderIdentity$Counter", "Other", "java.lang.Counter"}) {
            try {
                loader.define(name, "LoaderIdentity$Counter");
            } catch (LinkageError | SecurityException e) {
                System.out.println(e.getClass());
            }
        }
    }
}

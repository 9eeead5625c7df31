import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.concurrent.Callable;

/** What courses on class loading copy from the JDK or try on it, with the extension folder replaced. */
public class CopiedLoaderCode {
    static void attempt(Callable<Object> task) {
        try {
            System.out.println(task.call());
        } catch (Exception | NoClassDefFoundError failure) {
            System.out.println(failure);
        }
    }

    public static void main(String[] args) {
        long found = sun.misc.PerfCounter.getFindClasses().get();
        sun.misc.PerfCounter.getFindClasses().increment();
        System.out.println(sun.misc.PerfCounter.getFindClasses().get() - found);
        attempt(() -> new URLClassLoader(new URL[0], null, protocol -> null).loadClass("Absent"));
        attempt(() -> new com.sun.crypto.provider.AESKeyGenerator().getClass().getClassLoader());
        MethodHandles.Lookup lookup = MethodHandles.lookup();
        attempt(() -> lookup.unreflect(Secretive.class.getDeclaredMethod("hidden", Object.class)));
        attempt(() -> lookup.findStatic(Secretive.class, "hidden", MethodType.methodType(void.class, Object.class)));
        attempt(() -> lookup.findGetter(Secretive.class, "field", int.class));
    }
}

class Secretive {
    private int field;

    private static void hidden(Object argument) {}
}

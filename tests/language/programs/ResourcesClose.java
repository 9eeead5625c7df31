import java.io.IOException;
import java.util.Arrays;

/** The order of closing, suppressed exceptions, and what finally does to a result. */
public class ResourcesClose {
    static class Resource implements AutoCloseable {
        final String name;

        Resource(String name) {
            this.name = name;
            System.out.println("open " + name);
        }

        public void close() {
            System.out.println("close " + name);
            if (name.startsWith("bad")) throw new IllegalStateException(name);
        }
    }

    static int overridden() {
        int value = 1;
        try {
            return value;
        } finally {
            value = 2;
        }
    }

    static String swallowed() {
        for (;;) {
            try {
                throw new Error();
            } finally {
                break;
            }
        }
        return "swallowed";
    }

    public static void main(String[] args) {
        try (Resource first = new Resource("good"); Resource none = null; Resource second = new Resource("bad one")) {
            throw new ArithmeticException(first.name + none + second.name);
        } catch (IllegalStateException | ArithmeticException e) {
            System.out.println(e + " " + Arrays.toString(e.getSuppressed()));
        } finally {
            System.out.println("finally");
        }
        System.out.println(overridden() + " " + swallowed());
        try (Resource last = new Resource("bad two")) {
            throw new RuntimeException("outer", new IOException(last.name));
        }
    }
}

package java.lang.invoke;

/** The compiler names Lookup in each invokedynamic. jvmlab links those itself, and has no method handles. */
public final class MethodHandles {
    private MethodHandles() {}

    public static final class Lookup {
        private Lookup() {}
    }
}

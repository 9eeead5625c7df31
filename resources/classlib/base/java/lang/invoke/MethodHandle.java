package java.lang.invoke;

/** The compiler names this class in each invokedynamic. jvmlab links those itself, and has no method handles. */
public abstract class MethodHandle {
    MethodHandle() {}
}

package java.lang.invoke;

/** The compiler names this class in each invokedynamic. */
public final class MethodType implements TypeDescriptor {
    private MethodType() {}
}

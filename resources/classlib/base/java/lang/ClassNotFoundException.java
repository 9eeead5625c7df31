package java.lang;

/** A class loader has no class of the name that it was asked for. */
public class ClassNotFoundException extends ReflectiveOperationException {
    public ClassNotFoundException() {}

    public ClassNotFoundException(String message) { super(message); }

    public ClassNotFoundException(String message, Throwable cause) { super(message, cause); }

    public Throwable getException() { return getCause(); }
}

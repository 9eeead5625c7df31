package java.lang.reflect;

/** A proxy's handler has thrown a checked exception that the method does not declare. */
public class UndeclaredThrowableException extends RuntimeException {
    public UndeclaredThrowableException(Throwable undeclared) { super(null, undeclared); }

    public Throwable getUndeclaredThrowable() { return getCause(); }
}

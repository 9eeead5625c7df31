package java.lang.reflect;

/** A method or constructor that was called by reflection has thrown the cause. */
public class InvocationTargetException extends ReflectiveOperationException {
    public InvocationTargetException(Throwable target) { super(null, target); }

    public InvocationTargetException(Throwable target, String message) { super(message, target); }

    public Throwable getTargetException() { return getCause(); }
}

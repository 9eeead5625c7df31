package java.lang;

/** Reflection found no method of that name and those parameters. */
public class NoSuchMethodException extends ReflectiveOperationException {
    public NoSuchMethodException() {}

    public NoSuchMethodException(String message) { super(message); }
}

package java.lang;

/** Reflection used a member that its caller may not see. */
public class IllegalAccessException extends ReflectiveOperationException {
    public IllegalAccessException() {}

    public IllegalAccessException(String message) { super(message); }
}

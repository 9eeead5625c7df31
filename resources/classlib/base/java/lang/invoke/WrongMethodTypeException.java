package java.lang.invoke;

/** A method handle was called with types that it does not have. */
public class WrongMethodTypeException extends RuntimeException {
    public WrongMethodTypeException() {}

    public WrongMethodTypeException(String message) { super(message); }
}

package java.lang;

/** A method that depends on its caller has the wrong one, or none. */
public class IllegalCallerException extends RuntimeException {
    public IllegalCallerException() {}

    public IllegalCallerException(String message) { super(message); }
}

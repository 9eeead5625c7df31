package java.lang.instrument;

/** A class cannot be redefined. */
public class UnmodifiableClassException extends Exception {
    public UnmodifiableClassException() {}

    public UnmodifiableClassException(String message) { super(message); }
}

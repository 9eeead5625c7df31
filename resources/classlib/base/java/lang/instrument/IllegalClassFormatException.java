package java.lang.instrument;

/** A transformer was given bytes that it cannot read. */
public class IllegalClassFormatException extends Exception {
    public IllegalClassFormatException() {}

    public IllegalClassFormatException(String message) { super(message); }
}

package java.lang;

/** A string does not spell a number. */
public class NumberFormatException extends IllegalArgumentException {
    public NumberFormatException() {}

    public NumberFormatException(String message) { super(message); }
}

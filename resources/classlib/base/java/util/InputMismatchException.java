package java.util;

/** A scanner's next token is not of the kind asked for. */
public class InputMismatchException extends NoSuchElementException {
    public InputMismatchException() {}

    public InputMismatchException(String message) { super(message); }
}

package java.lang;

/** An array was to have a negative length. */
public class NegativeArraySizeException extends RuntimeException {
    public NegativeArraySizeException() {}

    public NegativeArraySizeException(String message) { super(message); }
}

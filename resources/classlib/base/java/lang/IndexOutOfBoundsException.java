package java.lang;

/** An index lies outside its range. */
public class IndexOutOfBoundsException extends RuntimeException {
    public IndexOutOfBoundsException() {}

    public IndexOutOfBoundsException(String message) { super(message); }

    public IndexOutOfBoundsException(int index) { super("Index out of range: " + index); }
}

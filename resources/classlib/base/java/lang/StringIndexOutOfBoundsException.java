package java.lang;

/** An index lies outside a string. */
public class StringIndexOutOfBoundsException extends IndexOutOfBoundsException {
    public StringIndexOutOfBoundsException() {}

    public StringIndexOutOfBoundsException(String message) { super(message); }

    public StringIndexOutOfBoundsException(int index) { super("String index out of range: " + index); }
}

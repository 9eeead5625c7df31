package java.nio.charset;

/** There is no character set of that name. */
public class UnsupportedCharsetException extends IllegalArgumentException {
    public UnsupportedCharsetException(String message) { super(message); }
}

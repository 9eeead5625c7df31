package java.io;

/** There is no character set of that name. */
public class UnsupportedEncodingException extends IOException {
    public UnsupportedEncodingException() {}

    public UnsupportedEncodingException(String message) { super(message); }
}

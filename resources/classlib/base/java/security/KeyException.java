package java.security;

/** Something is wrong with a key. */
public class KeyException extends GeneralSecurityException {
    public KeyException() {}

    public KeyException(String message) { super(message); }

    public KeyException(String message, Throwable cause) { super(message, cause); }

    public KeyException(Throwable cause) { super(cause); }
}

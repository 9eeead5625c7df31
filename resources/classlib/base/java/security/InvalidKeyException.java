package java.security;

/** A key has the wrong length or algorithm. */
public class InvalidKeyException extends KeyException {
    public InvalidKeyException() {}

    public InvalidKeyException(String message) { super(message); }

    public InvalidKeyException(String message, Throwable cause) { super(message, cause); }

    public InvalidKeyException(Throwable cause) { super(cause); }
}

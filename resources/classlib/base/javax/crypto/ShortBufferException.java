package javax.crypto;

import java.security.GeneralSecurityException;

/** An array has no room for the output. */
public class ShortBufferException extends GeneralSecurityException {
    public ShortBufferException() {}

    public ShortBufferException(String message) { super(message); }
}

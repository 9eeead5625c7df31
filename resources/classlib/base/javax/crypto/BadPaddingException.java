package javax.crypto;

import java.security.GeneralSecurityException;

/** The decrypted bytes do not end in padding, as when the key is wrong. */
public class BadPaddingException extends GeneralSecurityException {
    public BadPaddingException() {}

    public BadPaddingException(String message) { super(message); }
}

package javax.crypto;

import java.security.GeneralSecurityException;

/** No padding has that name. */
public class NoSuchPaddingException extends GeneralSecurityException {
    public NoSuchPaddingException() {}

    public NoSuchPaddingException(String message) { super(message); }
}

package java.security;

/** No provider has that name. */
public class NoSuchProviderException extends GeneralSecurityException {
    public NoSuchProviderException() {}

    public NoSuchProviderException(String message) { super(message); }
}

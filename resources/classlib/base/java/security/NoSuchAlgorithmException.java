package java.security;

/** No algorithm has that name. */
public class NoSuchAlgorithmException extends GeneralSecurityException {
    public NoSuchAlgorithmException() {}

    public NoSuchAlgorithmException(String message) { super(message); }
}

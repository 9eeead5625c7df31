package java.security;

/** A cipher cannot use its parameters. */
public class InvalidAlgorithmParameterException extends GeneralSecurityException {
    public InvalidAlgorithmParameterException() {}

    public InvalidAlgorithmParameterException(String message) { super(message); }

    public InvalidAlgorithmParameterException(String message, Throwable cause) { super(message, cause); }

    public InvalidAlgorithmParameterException(Throwable cause) { super(cause); }
}

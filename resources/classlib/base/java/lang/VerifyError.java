package java.lang;

/** A method's bytecode is not type-safe. */
public class VerifyError extends LinkageError {
    public VerifyError() {}

    public VerifyError(String message) { super(message); }
}

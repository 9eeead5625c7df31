package java.lang;

/** A serious fault in the JVM, of no known kind. */
public class UnknownError extends VirtualMachineError {
    public UnknownError() {}

    public UnknownError(String message) { super(message); }
}

package java.lang;

/** Something has happened in the JVM that never should. */
public class InternalError extends VirtualMachineError {
    public InternalError() {}

    public InternalError(String message) { super(message); }

    public InternalError(String message, Throwable cause) { super(message, cause); }

    public InternalError(Throwable cause) { super(cause); }
}

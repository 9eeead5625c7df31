package java.lang;

/** The JVM has run out of something, or is broken. */
public abstract class VirtualMachineError extends Error {
    public VirtualMachineError() {}

    public VirtualMachineError(String message) { super(message); }

    public VirtualMachineError(String message, Throwable cause) { super(message, cause); }

    public VirtualMachineError(Throwable cause) { super(cause); }
}

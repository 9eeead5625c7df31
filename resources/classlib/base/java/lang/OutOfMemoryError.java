package java.lang;

/** A memory area is full, and no collection could make room. The message names the area. */
public class OutOfMemoryError extends VirtualMachineError {
    public OutOfMemoryError() {}

    public OutOfMemoryError(String message) { super(message); }
}

package java.lang;

/** A thread is in the wrong state, as when it is started twice. */
public class IllegalThreadStateException extends IllegalArgumentException {
    public IllegalThreadStateException() {}

    public IllegalThreadStateException(String message) { super(message); }
}

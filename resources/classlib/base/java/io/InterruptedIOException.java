package java.io;

/** A transfer was interrupted. */
public class InterruptedIOException extends IOException {
    public InterruptedIOException() {}

    public InterruptedIOException(String message) { super(message); }
}

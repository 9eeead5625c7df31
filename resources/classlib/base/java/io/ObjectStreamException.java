package java.io;

/** What the failures of object streams share. */
public abstract class ObjectStreamException extends IOException {
    protected ObjectStreamException() {}

    protected ObjectStreamException(String message) { super(message); }
}

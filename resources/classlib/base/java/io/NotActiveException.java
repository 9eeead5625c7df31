package java.io;

/** A call that belongs inside writeObject or readObject was made outside them. */
public class NotActiveException extends ObjectStreamException {
    public NotActiveException() {}

    public NotActiveException(String message) { super(message); }
}

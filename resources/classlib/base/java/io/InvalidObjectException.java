package java.io;

/** An object that has been read is not one that its class allows. */
public class InvalidObjectException extends ObjectStreamException {
    public InvalidObjectException(String message) { super(message); }
}

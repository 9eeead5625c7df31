package java.io;

/** An object to be written, or one that it refers to, is not Serializable. */
public class NotSerializableException extends ObjectStreamException {
    public NotSerializableException() {}

    public NotSerializableException(String message) { super(message); }
}

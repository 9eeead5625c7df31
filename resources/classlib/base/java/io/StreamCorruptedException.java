package java.io;

/** The bytes are not what an ObjectOutputStream writes. */
public class StreamCorruptedException extends ObjectStreamException {
    public StreamCorruptedException() {}

    public StreamCorruptedException(String message) { super(message); }
}

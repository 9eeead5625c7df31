package java.io;

/** An object was asked for where the stream has primitive data, or the end of a class's own data. */
public class OptionalDataException extends ObjectStreamException {
    /** How many bytes of primitive data are next. */
    public int length;
    public boolean eof;

    OptionalDataException(int length) {
        this.length = length;
        eof = length == 0;
    }
}

package java.io;

/** A string does not fit, or does not follow, the modified UTF-8 form. */
public class UTFDataFormatException extends IOException {
    public UTFDataFormatException() {}

    public UTFDataFormatException(String message) { super(message); }
}

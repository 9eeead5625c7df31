package java.lang;

/** A class file is of a version that the JVM does not know. */
public class UnsupportedClassVersionError extends ClassFormatError {
    public UnsupportedClassVersionError() {}

    public UnsupportedClassVersionError(String message) { super(message); }
}

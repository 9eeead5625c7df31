package java.lang;

/** A class does not fit the classes that it depends on. */
public class LinkageError extends Error {
    public LinkageError() {}

    public LinkageError(String message) { super(message); }

    public LinkageError(String message, Throwable cause) { super(message, cause); }
}

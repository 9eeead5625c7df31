package java.lang;

/** A class that code refers to could not be loaded, or failed to initialize before. */
public class NoClassDefFoundError extends LinkageError {
    public NoClassDefFoundError() {}

    public NoClassDefFoundError(String message) { super(message); }
}

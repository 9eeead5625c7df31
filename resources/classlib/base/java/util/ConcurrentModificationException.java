package java.util;

/** A collection was changed while something was iterating over it. */
public class ConcurrentModificationException extends RuntimeException {
    public ConcurrentModificationException() {}

    public ConcurrentModificationException(String message) { super(message); }

    public ConcurrentModificationException(String message, Throwable cause) { super(message, cause); }

    public ConcurrentModificationException(Throwable cause) { super(cause); }
}

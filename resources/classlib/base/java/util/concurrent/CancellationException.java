package java.util.concurrent;

/** The task was cancelled, so it has no result. */
public class CancellationException extends IllegalStateException {
    public CancellationException() {}

    public CancellationException(String message) { super(message); }
}

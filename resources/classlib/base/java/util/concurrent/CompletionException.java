package java.util.concurrent;

/** A stage of a computation failed; the cause is what it threw. */
public class CompletionException extends RuntimeException {
    public CompletionException(String message, Throwable cause) { super(message, cause); }

    public CompletionException(Throwable cause) { super(cause); }
}

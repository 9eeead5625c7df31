package java.util.concurrent;

/** A task failed; the cause is what it threw. */
public class ExecutionException extends Exception {
    public ExecutionException(String message, Throwable cause) { super(message, cause); }

    public ExecutionException(Throwable cause) { super(cause); }
}

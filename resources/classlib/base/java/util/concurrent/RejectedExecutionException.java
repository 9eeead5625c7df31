package java.util.concurrent;

/** An executor is shut down or has no room for the task. */
public class RejectedExecutionException extends RuntimeException {
    public RejectedExecutionException() {}

    public RejectedExecutionException(String message) { super(message); }

    public RejectedExecutionException(String message, Throwable cause) { super(message, cause); }

    public RejectedExecutionException(Throwable cause) { super(cause); }
}

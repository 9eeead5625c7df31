package java.util.concurrent;

/** The time allowed for a wait ran out. */
public class TimeoutException extends Exception {
    public TimeoutException() {}

    public TimeoutException(String message) { super(message); }
}

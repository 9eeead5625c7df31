package java.time;

/** A date or time is out of range or cannot be calculated. */
public class DateTimeException extends RuntimeException {
    public DateTimeException(String message) { super(message); }

    public DateTimeException(String message, Throwable cause) { super(message, cause); }
}

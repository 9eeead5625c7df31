package java.lang;

/** No case of an exhaustive switch matched, or a record's accessor threw during a match. */
public final class MatchException extends RuntimeException {
    public MatchException(String message, Throwable cause) { super(message, cause); }
}

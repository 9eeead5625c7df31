package java.time.temporal;

import java.time.DateTimeException;

/** The date or time has no such field or unit. */
public class UnsupportedTemporalTypeException extends DateTimeException {
    public UnsupportedTemporalTypeException(String message) { super(message); }
}

package java.util.logging;

/** A test that a record must pass, beside that of its level. */
public interface Filter {
    boolean isLoggable(LogRecord record);
}

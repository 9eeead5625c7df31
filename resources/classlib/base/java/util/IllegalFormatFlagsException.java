package java.util;

/** Two flags contradict each other. */
public class IllegalFormatFlagsException extends IllegalFormatException {
    public IllegalFormatFlagsException(String flags) { super("Flags = '" + flags + "'"); }
}

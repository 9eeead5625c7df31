package java.util;

/** A format string asks for more arguments than were given. */
public class MissingFormatArgumentException extends IllegalFormatException {
    public MissingFormatArgumentException(String specifier) { super("Format specifier '" + specifier + "'"); }
}

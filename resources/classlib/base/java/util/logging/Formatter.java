package java.util.logging;

import java.text.MessageFormat;

/** Turns a record into text. */
public abstract class Formatter {
    protected Formatter() {}

    public abstract String format(LogRecord record);

    public String getHead(Handler handler) { return ""; }

    public String getTail(Handler handler) { return ""; }

    /** The message, with the record's parameters in place of {0}, {1} and so on. */
    public String formatMessage(LogRecord record) {
        String message = record.getMessage();
        Object[] parameters = record.getParameters();
        if (message == null || parameters == null || parameters.length == 0 || !message.matches("(?s).*\\{\\d.*"))
            return message;
        try {
            return MessageFormat.format(message, parameters);
        } catch (IllegalArgumentException malformed) {
            return message;
        }
    }
}

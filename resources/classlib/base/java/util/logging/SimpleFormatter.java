package java.util.logging;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Date;

/** Formats the time, source, logger, level, message and throwable, in that order, by a system property's pattern. */
public class SimpleFormatter extends Formatter {
    private final String pattern = System.getProperty("java.util.logging.SimpleFormatter.format",
            "%1$tb %1$td, %1$tY %1$tl:%1$tM:%1$tS %1$Tp %2$s%n%4$s: %5$s%6$s%n");

    @Override
    public String format(LogRecord record) {
        String source = record.getSourceClassName();
        if (source != null && record.getSourceMethodName() != null) source += ' ' + record.getSourceMethodName();
        if (source == null) source = record.getLoggerName();
        StringWriter trace = new StringWriter();
        if (record.getThrown() != null) {
            try (PrintWriter out = new PrintWriter(trace)) {
                out.println();
                record.getThrown().printStackTrace(out);
            }
        }
        return String.format(pattern, new Date(record.getMillis()), source, record.getLoggerName(),
                record.getLevel().getLocalizedName(), formatMessage(record), trace.toString());
    }
}

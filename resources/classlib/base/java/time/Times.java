package java.time;

import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalUnit;
import java.time.temporal.UnsupportedTemporalTypeException;
import java.util.function.Function;
import jvmlab.util.DatePattern;

/** Arithmetic and errors that the date and time classes share. */
final class Times {
    static final long NANOS_PER_SECOND = 1_000_000_000L;
    static final long SECONDS_PER_DAY = 86_400;
    static final long NANOS_PER_DAY = NANOS_PER_SECOND * SECONDS_PER_DAY;

    private Times() {}

    static DateTimeException unsupported(TemporalField field) {
        return new UnsupportedTemporalTypeException("Unsupported field: " + field);
    }

    static DateTimeException unsupported(TemporalUnit unit) {
        return new UnsupportedTemporalTypeException("Unsupported unit: " + unit);
    }

    /** Nothing, or a point and three, six or nine digits. */
    static String fraction(int nanos) {
        return nanos == 0 ? ""
                          : "."
                        + DatePattern.padded(nanos, 9).substring(0,
                                nanos % 1_000_000 == 0      ? 3
                                        : nanos % 1000 == 0 ? 6
                                                            : 9);
    }

    /** Reads text by a pattern, and reports a field that is out of range as a failure to parse. */
    static <T> T parse(CharSequence text, DateTimeFormatter formatter, Function<DatePattern.Fields, T> build) {
        DatePattern.Fields fields = formatter.patternFor(text).parse(text.toString());
        try {
            return build.apply(fields);
        } catch (DateTimeException e) {
            throw new DateTimeParseException("Text '" + text + "' could not be parsed: " + e.getMessage(), text, 0);
        }
    }
}

package java.time.format;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.util.Locale;
import jvmlab.util.DatePattern;

/** Writes and reads dates and times by a pattern. */
public final class DateTimeFormatter {
    public static final DateTimeFormatter BASIC_ISO_DATE = ofPattern("yyyyMMdd");
    public static final DateTimeFormatter ISO_LOCAL_DATE = ofPattern("yyyy-MM-dd");
    public static final DateTimeFormatter ISO_DATE = ISO_LOCAL_DATE;
    public static final DateTimeFormatter ISO_LOCAL_TIME = new DateTimeFormatter("HH:mm", true, null);
    public static final DateTimeFormatter ISO_TIME = ISO_LOCAL_TIME;
    public static final DateTimeFormatter ISO_LOCAL_DATE_TIME = new DateTimeFormatter("yyyy-MM-dd'T'HH:mm", true, null);
    public static final DateTimeFormatter ISO_DATE_TIME = ISO_LOCAL_DATE_TIME;

    private final DatePattern pattern;
    /** The ISO formats go on with seconds and a fraction, as far as there are any. */
    private final boolean openEnded;
    private final ZoneId zone;

    private DateTimeFormatter(String pattern, boolean openEnded, ZoneId zone) {
        this.pattern = new DatePattern(pattern, false);
        this.openEnded = openEnded;
        this.zone = zone;
    }

    public static DateTimeFormatter ofPattern(String pattern) { return new DateTimeFormatter(pattern, false, null); }

    public static DateTimeFormatter ofPattern(String pattern, Locale locale) { return ofPattern(pattern); }

    public DateTimeFormatter withZone(ZoneId newZone) {
        return new DateTimeFormatter(pattern.toString(), openEnded, newZone);
    }

    private DatePattern withSeconds(int decimals) {
        return new DatePattern(pattern + ":ss" + (decimals > 0 ? "." : "") + "S".repeat(decimals), false);
    }

    public String format(TemporalAccessor time) {
        if (time instanceof OffsetDateTime) time = ((OffsetDateTime) time).toZonedDateTime();
        boolean shifted = zone != null && (time instanceof Instant || time instanceof ZonedDateTime);
        DatePattern full = openEnded
                ? withSeconds(Math.max(
                        0, BigDecimal.valueOf(time.get(ChronoField.NANO_OF_SECOND), 9).stripTrailingZeros().scale()))
                : pattern;
        return full.format(shifted ? Instant.from(time).atZone(zone) : time);
    }

    /** Not in the JDK: the parse methods of the date and time classes use it. */
    public DatePattern patternFor(CharSequence text) {
        String all = text.toString();
        int point = all.indexOf('.');
        return openEnded && all.indexOf(':') != all.lastIndexOf(':')
                ? withSeconds(point < 0 ? 0 : Math.min(9, all.length() - point - 1))
                : pattern;
    }
}

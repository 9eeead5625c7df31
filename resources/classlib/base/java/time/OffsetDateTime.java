package java.time;

import java.io.Serializable;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoField;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalUnit;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A date and time, with its distance from UTC. */
public final class OffsetDateTime implements Temporal, Comparable<OffsetDateTime>, Serializable {
    private final LocalDateTime local;
    private final ZoneOffset offset;

    private OffsetDateTime(LocalDateTime local, ZoneOffset offset) {
        this.local = Objects.requireNonNull(local, "dateTime");
        this.offset = Objects.requireNonNull(offset, "offset");
    }

    public static OffsetDateTime now() { return now(ZoneId.systemDefault()); }

    public static OffsetDateTime now(ZoneId zone) { return ofInstant(Instant.now(), zone); }

    public static OffsetDateTime now(Clock clock) { return ofInstant(clock.instant(), clock.getZone()); }

    public static OffsetDateTime of(LocalDateTime local, ZoneOffset offset) {
        return new OffsetDateTime(local, offset);
    }

    public static OffsetDateTime of(LocalDate date, LocalTime time, ZoneOffset offset) {
        return of(LocalDateTime.of(date, time), offset);
    }

    public static OffsetDateTime of(
            int year, int month, int day, int hour, int minute, int second, int nano, ZoneOffset offset) {
        return of(LocalDateTime.of(year, month, day, hour, minute, second, nano), offset);
    }

    public static OffsetDateTime ofInstant(Instant instant, ZoneId zone) {
        return of(LocalDateTime.ofInstant(instant, zone), zone.offset());
    }

    public static OffsetDateTime from(TemporalAccessor time) {
        return ofInstant(Instant.from(time), ZoneOffset.ofTotalSeconds(time.get(ChronoField.OFFSET_SECONDS)));
    }

    public static OffsetDateTime parse(CharSequence text) {
        Matcher end = Pattern.compile("Z$|[-+]\\d\\d:\\d\\d$").matcher(text);
        if (end.find()) return of(LocalDateTime.parse(text.subSequence(0, end.start())), ZoneOffset.of(end.group()));
        LocalDateTime.parse(text);
        throw new DateTimeParseException(
                "Text '" + text + "' could not be parsed at index " + text.length(), text, text.length());
    }

    public ZoneOffset getOffset() { return offset; }

    public Instant toInstant() { return local.toInstant(offset); }

    public long toEpochSecond() { return local.toEpochSecond(offset); }

    public LocalDateTime toLocalDateTime() { return local; }

    public ZonedDateTime toZonedDateTime() { return local.atZone(offset); }

    public ZonedDateTime atZoneSameInstant(ZoneId zone) { return toInstant().atZone(zone); }

    public OffsetDateTime withOffsetSameInstant(ZoneOffset other) { return ofInstant(toInstant(), other); }

    public OffsetDateTime withOffsetSameLocal(ZoneOffset other) { return of(local, other); }

    public OffsetDateTime truncatedTo(TemporalUnit unit) { return of(local.truncatedTo(unit), offset); }

    public LocalDate toLocalDate() { return local.toLocalDate(); }

    public LocalTime toLocalTime() { return local.toLocalTime(); }

    public Month getMonth() { return local.getMonth(); }

    public DayOfWeek getDayOfWeek() { return local.getDayOfWeek(); }

    public int getYear() { return local.getYear(); }

    public int getMonthValue() { return local.getMonthValue(); }

    public int getDayOfMonth() { return local.getDayOfMonth(); }

    public int getDayOfYear() { return local.getDayOfYear(); }

    public int getHour() { return local.getHour(); }

    public int getMinute() { return local.getMinute(); }

    public int getSecond() { return local.getSecond(); }

    public int getNano() { return local.getNano(); }

    public OffsetDateTime withYear(int value) { return of(local.withYear(value), offset); }

    public OffsetDateTime withMonth(int value) { return of(local.withMonth(value), offset); }

    public OffsetDateTime withDayOfMonth(int value) { return of(local.withDayOfMonth(value), offset); }

    public OffsetDateTime withHour(int value) { return of(local.withHour(value), offset); }

    public OffsetDateTime withMinute(int value) { return of(local.withMinute(value), offset); }

    public OffsetDateTime withSecond(int value) { return of(local.withSecond(value), offset); }

    public OffsetDateTime withNano(int value) { return of(local.withNano(value), offset); }

    public OffsetDateTime plusYears(long amount) { return of(local.plusYears(amount), offset); }

    public OffsetDateTime minusYears(long amount) { return of(local.minusYears(amount), offset); }

    public OffsetDateTime plusMonths(long amount) { return of(local.plusMonths(amount), offset); }

    public OffsetDateTime minusMonths(long amount) { return of(local.minusMonths(amount), offset); }

    public OffsetDateTime plusWeeks(long amount) { return of(local.plusWeeks(amount), offset); }

    public OffsetDateTime minusWeeks(long amount) { return of(local.minusWeeks(amount), offset); }

    public OffsetDateTime plusDays(long amount) { return of(local.plusDays(amount), offset); }

    public OffsetDateTime minusDays(long amount) { return of(local.minusDays(amount), offset); }

    public OffsetDateTime plusHours(long amount) { return of(local.plusHours(amount), offset); }

    public OffsetDateTime minusHours(long amount) { return of(local.minusHours(amount), offset); }

    public OffsetDateTime plusMinutes(long amount) { return of(local.plusMinutes(amount), offset); }

    public OffsetDateTime minusMinutes(long amount) { return of(local.minusMinutes(amount), offset); }

    public OffsetDateTime plusSeconds(long amount) { return of(local.plusSeconds(amount), offset); }

    public OffsetDateTime minusSeconds(long amount) { return of(local.minusSeconds(amount), offset); }

    public OffsetDateTime plusNanos(long amount) { return of(local.plusNanos(amount), offset); }

    public OffsetDateTime minusNanos(long amount) { return of(local.minusNanos(amount), offset); }

    public OffsetDateTime plus(long amount, TemporalUnit unit) { return of(local.plus(amount, unit), offset); }

    public OffsetDateTime plus(TemporalAmount amount) { return of(local.plus(amount), offset); }

    public OffsetDateTime minus(long amount, TemporalUnit unit) { return of(local.minus(amount, unit), offset); }

    public OffsetDateTime minus(TemporalAmount amount) { return of(local.minus(amount), offset); }

    public long getLong(TemporalField field) { return toZonedDateTime().getLong(field); }

    public long until(Temporal end, TemporalUnit unit) { return toZonedDateTime().until(end, unit); }

    public String format(DateTimeFormatter formatter) { return formatter.format(this); }

    public boolean isBefore(OffsetDateTime other) { return toInstant().isBefore(other.toInstant()); }

    public boolean isAfter(OffsetDateTime other) { return other.isBefore(this); }

    public boolean isEqual(OffsetDateTime other) { return toInstant().equals(other.toInstant()); }

    public int compareTo(OffsetDateTime other) {
        return isEqual(other) || offset.equals(other.offset) ? local.compareTo(other.local) : isBefore(other) ? -1 : 1;
    }

    public boolean equals(Object other) {
        return other instanceof OffsetDateTime && compareTo((OffsetDateTime) other) == 0;
    }

    public int hashCode() { return local.hashCode() ^ offset.hashCode(); }

    public String toString() { return local.toString() + offset; }
}

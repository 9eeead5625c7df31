package java.time;

import java.io.Serializable;
import java.time.chrono.ChronoLocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalUnit;
import java.util.Objects;

/** A date and a time of day, in no time zone. */
public final class LocalDateTime implements ChronoLocalDateTime<LocalDate>, Serializable {
    private final LocalDate date;
    private final LocalTime time;

    private LocalDateTime(LocalDate date, LocalTime time) {
        this.date = date;
        this.time = time;
    }

    public static LocalDateTime now() { return now(ZoneId.systemDefault()); }

    public static LocalDateTime now(ZoneId zone) { return ofInstant(Instant.now(), zone); }

    public static LocalDateTime now(Clock clock) { return ofInstant(clock.instant(), clock.getZone()); }

    public static LocalDateTime of(LocalDate date, LocalTime time) {
        return new LocalDateTime(Objects.requireNonNull(date, "date"), Objects.requireNonNull(time, "time"));
    }

    public static LocalDateTime of(int year, int month, int day, int hour, int minute) {
        return of(year, month, day, hour, minute, 0);
    }

    public static LocalDateTime of(int year, int month, int day, int hour, int minute, int second) {
        return LocalDate.of(year, month, day).atTime(hour, minute, second);
    }

    public static LocalDateTime of(int year, Month month, int day, int hour, int minute) {
        return of(year, month, day, hour, minute, 0);
    }

    public static LocalDateTime of(int year, Month month, int day, int hour, int minute, int second) {
        return LocalDate.of(year, month, day).atTime(hour, minute, second);
    }

    public static LocalDateTime of(int year, int month, int day, int hour, int minute, int second, int nano) {
        return of(year, month, day, hour, minute, second).withNano(nano);
    }

    public static LocalDateTime ofInstant(Instant instant, ZoneId zone) {
        return ofEpochSecond(instant.getEpochSecond(), instant.getNano(), zone.offset());
    }

    public static LocalDateTime ofEpochSecond(long epochSecond, int nano, ZoneOffset offset) {
        long local = epochSecond + offset.getTotalSeconds();
        return of(LocalDate.ofEpochDay(Math.floorDiv(local, Times.SECONDS_PER_DAY)),
                LocalTime.ofSecondOfDay(Math.floorMod(local, Times.SECONDS_PER_DAY)).withNano(nano));
    }

    public static LocalDateTime from(TemporalAccessor other) {
        return of(LocalDate.from(other), LocalTime.from(other));
    }

    public static LocalDateTime parse(CharSequence text) { return parse(text, DateTimeFormatter.ISO_LOCAL_DATE_TIME); }

    public static LocalDateTime parse(CharSequence text, DateTimeFormatter formatter) {
        return Times.parse(text, formatter, fields -> of(fields.date(), fields.time()));
    }

    public LocalDate toLocalDate() { return date; }

    public LocalTime toLocalTime() { return time; }

    public long toEpochSecond(ZoneOffset offset) {
        return date.toEpochDay() * Times.SECONDS_PER_DAY + time.toSecondOfDay() - offset.getTotalSeconds();
    }

    public Instant toInstant(ZoneOffset offset) { return Instant.ofEpochSecond(toEpochSecond(offset), getNano()); }

    public OffsetDateTime atOffset(ZoneOffset offset) { return OffsetDateTime.of(this, offset); }

    public ZonedDateTime atZone(ZoneId zone) { return ZonedDateTime.of(this, zone); }

    public long getLong(TemporalField field) {
        return ((ChronoField) field).isTimeBased() ? time.getLong(field) : date.getLong(field);
    }

    public Month getMonth() { return date.getMonth(); }

    public DayOfWeek getDayOfWeek() { return date.getDayOfWeek(); }

    public int getYear() { return date.getYear(); }

    public int getMonthValue() { return date.getMonthValue(); }

    public int getDayOfMonth() { return date.getDayOfMonth(); }

    public int getDayOfYear() { return date.getDayOfYear(); }

    public LocalDateTime withYear(int value) { return of(date.withYear(value), time); }

    public LocalDateTime withMonth(int value) { return of(date.withMonth(value), time); }

    public LocalDateTime withDayOfMonth(int value) { return of(date.withDayOfMonth(value), time); }

    public int getHour() { return time.getHour(); }

    public LocalDateTime withHour(int value) { return of(date, time.withHour(value)); }

    public int getMinute() { return time.getMinute(); }

    public LocalDateTime withMinute(int value) { return of(date, time.withMinute(value)); }

    public int getSecond() { return time.getSecond(); }

    public LocalDateTime withSecond(int value) { return of(date, time.withSecond(value)); }

    public int getNano() { return time.getNano(); }

    public LocalDateTime withNano(int value) { return of(date, time.withNano(value)); }

    public LocalDateTime with(TemporalAdjuster rule) { return (LocalDateTime) rule.adjustInto(this); }

    public LocalDateTime truncatedTo(TemporalUnit unit) { return of(date, time.truncatedTo(unit)); }

    public LocalDateTime plus(long amount, TemporalUnit unit) {
        return unit.isDateBased() ? of(date.plus(amount, unit), time)
                                  : ofInstant(toInstant(ZoneOffset.UTC).plus(amount, unit), ZoneOffset.UTC);
    }

    public LocalDateTime minus(long amount, TemporalUnit unit) { return plus(-amount, unit); }

    public LocalDateTime plus(TemporalAmount amount) { return (LocalDateTime) amount.addTo(this); }

    public LocalDateTime minus(TemporalAmount amount) { return (LocalDateTime) amount.subtractFrom(this); }

    public LocalDateTime plusNanos(long amount) { return plus(amount, ChronoUnit.NANOS); }

    public LocalDateTime minusNanos(long amount) { return plusNanos(-amount); }

    public LocalDateTime plusSeconds(long amount) { return plus(amount, ChronoUnit.SECONDS); }

    public LocalDateTime minusSeconds(long amount) { return plusSeconds(-amount); }

    public LocalDateTime plusMinutes(long amount) { return plus(amount, ChronoUnit.MINUTES); }

    public LocalDateTime minusMinutes(long amount) { return plusMinutes(-amount); }

    public LocalDateTime plusHours(long amount) { return plus(amount, ChronoUnit.HOURS); }

    public LocalDateTime minusHours(long amount) { return plusHours(-amount); }

    public LocalDateTime plusDays(long amount) { return plus(amount, ChronoUnit.DAYS); }

    public LocalDateTime minusDays(long amount) { return plusDays(-amount); }

    public LocalDateTime plusWeeks(long amount) { return plus(amount, ChronoUnit.WEEKS); }

    public LocalDateTime minusWeeks(long amount) { return plusWeeks(-amount); }

    public LocalDateTime plusMonths(long amount) { return plus(amount, ChronoUnit.MONTHS); }

    public LocalDateTime minusMonths(long amount) { return plusMonths(-amount); }

    public LocalDateTime plusYears(long amount) { return plus(amount, ChronoUnit.YEARS); }

    public LocalDateTime minusYears(long amount) { return plusYears(-amount); }

    /** A last day that is not complete does not count. */
    public long until(Temporal end, TemporalUnit unit) {
        LocalDateTime last = from(end);
        if (!unit.isDateBased()) return toInstant(ZoneOffset.UTC).until(last.toInstant(ZoneOffset.UTC), unit);
        int direction = Integer.signum(last.date.compareTo(date));
        return date.until(direction * last.time.compareTo(time) < 0 ? last.date.minusDays(direction) : last.date, unit);
    }

    public String format(DateTimeFormatter formatter) { return formatter.format(this); }

    public boolean equals(Object other) { return other instanceof LocalDateTime && isEqual((LocalDateTime) other); }

    public int hashCode() { return date.hashCode() ^ time.hashCode(); }

    public String toString() { return date + "T" + time; }
}

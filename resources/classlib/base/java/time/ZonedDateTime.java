package java.time;

import java.io.Serializable;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalUnit;

/** A date and time in a zone: the step between an Instant and a LocalDateTime. */
public final class ZonedDateTime implements Temporal, Serializable {
    private final LocalDateTime local;
    private final ZoneId zone;

    private ZonedDateTime(LocalDateTime local, ZoneId zone) {
        this.local = local;
        this.zone = zone;
    }

    public static ZonedDateTime now() { return now(ZoneId.systemDefault()); }

    public static ZonedDateTime now(ZoneId zone) { return ofInstant(Instant.now(), zone); }

    public static ZonedDateTime now(Clock clock) { return ofInstant(clock.instant(), clock.getZone()); }

    public static ZonedDateTime of(LocalDateTime local, ZoneId zone) { return new ZonedDateTime(local, zone); }

    public static ZonedDateTime ofInstant(Instant instant, ZoneId zone) {
        return of(LocalDateTime.ofInstant(instant, zone), zone);
    }

    public ZoneId getZone() { return zone; }

    public ZoneOffset getOffset() { return zone.offset(); }

    public Instant toInstant() { return local.toInstant(getOffset()); }

    public long toEpochSecond() { return local.toEpochSecond(getOffset()); }

    public LocalDateTime toLocalDateTime() { return local; }

    public OffsetDateTime toOffsetDateTime() { return local.atOffset(getOffset()); }

    public LocalDate toLocalDate() { return local.toLocalDate(); }

    public LocalTime toLocalTime() { return local.toLocalTime(); }

    public int getYear() { return local.getYear(); }

    public int getMonthValue() { return local.getMonthValue(); }

    public int getDayOfMonth() { return local.getDayOfMonth(); }

    public int getHour() { return local.getHour(); }

    public int getMinute() { return local.getMinute(); }

    public int getSecond() { return local.getSecond(); }

    public ZonedDateTime plusDays(long amount) { return of(local.plusDays(amount), zone); }

    public ZonedDateTime plusHours(long amount) { return of(local.plusHours(amount), zone); }

    public ZonedDateTime withZoneSameInstant(ZoneId other) { return ofInstant(toInstant(), other); }

    public long getLong(TemporalField field) {
        return field == ChronoField.INSTANT_SECONDS   ? toEpochSecond()
                : field == ChronoField.OFFSET_SECONDS ? zone.totalSeconds
                                                      : local.getLong(field);
    }

    public ZonedDateTime plus(long amount, TemporalUnit unit) { return of(local.plus(amount, unit), zone); }

    public long until(Temporal end, TemporalUnit unit) { return local.until(ofInstant(Instant.from(end), zone), unit); }

    public String format(DateTimeFormatter formatter) { return formatter.format(this); }

    public boolean equals(Object other) {
        return other instanceof ZonedDateTime && toString().equals(other.toString());
    }

    public int hashCode() { return local.hashCode() ^ zone.hashCode(); }

    public String toString() {
        return local.toString() + getOffset() + (zone instanceof ZoneOffset ? "" : "[" + zone + "]");
    }
}

package java.time;

import java.io.Serializable;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalUnit;

/** A point on the time line, counted from the start of 1970 in UTC. now() reads the simulation's clock. */
public final class Instant implements Temporal, TemporalAdjuster, Comparable<Instant>, Serializable {
    public static final Instant EPOCH = new Instant(Duration.ZERO);

    private final long seconds;
    private final int nanos;

    private Instant(Duration sinceEpoch) {
        seconds = sinceEpoch.getSeconds();
        nanos = sinceEpoch.getNano();
    }

    public static Instant now() { return ofEpochMilli(System.currentTimeMillis()); }

    public static Instant now(Clock clock) { return clock.instant(); }

    public static Instant ofEpochMilli(long millis) { return new Instant(Duration.ofMillis(millis)); }

    public static Instant ofEpochSecond(long seconds) { return ofEpochSecond(seconds, 0); }

    public static Instant ofEpochSecond(long seconds, long nanos) {
        return new Instant(Duration.ofSeconds(seconds, nanos));
    }

    public static Instant from(TemporalAccessor time) {
        return ofEpochSecond(time.getLong(ChronoField.INSTANT_SECONDS), time.getLong(ChronoField.NANO_OF_SECOND));
    }

    public static Instant parse(CharSequence text) {
        if (!text.toString().endsWith("Z"))
            throw new DateTimeParseException(
                    "Text '" + text + "' could not be parsed at index " + text.length(), text, text.length());
        return LocalDateTime.parse(text.subSequence(0, text.length() - 1)).toInstant(ZoneOffset.UTC);
    }

    private Duration sinceEpoch() { return Duration.ofSeconds(seconds, nanos); }

    public long getEpochSecond() { return seconds; }

    public int getNano() { return nanos; }

    public long toEpochMilli() { return seconds * 1000 + nanos / 1_000_000; }

    public long getLong(TemporalField field) {
        if (field != ChronoField.INSTANT_SECONDS && field != ChronoField.NANO_OF_SECOND) throw Times.unsupported(field);
        return field == ChronoField.INSTANT_SECONDS ? seconds : nanos;
    }

    public OffsetDateTime atOffset(ZoneOffset offset) { return OffsetDateTime.ofInstant(this, offset); }

    public ZonedDateTime atZone(ZoneId zone) { return ZonedDateTime.ofInstant(this, zone); }

    public Instant plus(long amount, TemporalUnit unit) { return new Instant(sinceEpoch().plus(amount, unit)); }

    public Instant minus(long amount, TemporalUnit unit) { return plus(-amount, unit); }

    public Instant plus(TemporalAmount amount) { return (Instant) amount.addTo(this); }

    public Instant minus(TemporalAmount amount) { return (Instant) amount.subtractFrom(this); }

    public Instant plusNanos(long amount) { return new Instant(sinceEpoch().plusNanos(amount)); }

    public Instant minusNanos(long amount) { return plusNanos(-amount); }

    public Instant plusMillis(long amount) { return new Instant(sinceEpoch().plusMillis(amount)); }

    public Instant minusMillis(long amount) { return plusMillis(-amount); }

    public Instant plusSeconds(long amount) { return new Instant(sinceEpoch().plusSeconds(amount)); }

    public Instant minusSeconds(long amount) { return plusSeconds(-amount); }

    public long until(Temporal end, TemporalUnit unit) {
        return from(end).sinceEpoch().minus(sinceEpoch()).dividedBy(Duration.of(1, unit));
    }

    public Instant truncatedTo(TemporalUnit unit) {
        return LocalDateTime.ofInstant(this, ZoneOffset.UTC).truncatedTo(unit).toInstant(ZoneOffset.UTC);
    }

    public boolean isBefore(Instant other) { return compareTo(other) < 0; }

    public boolean isAfter(Instant other) { return compareTo(other) > 0; }

    public int compareTo(Instant other) { return sinceEpoch().compareTo(other.sinceEpoch()); }

    public boolean equals(Object other) { return other instanceof Instant && compareTo((Instant) other) == 0; }

    public int hashCode() { return sinceEpoch().hashCode(); }

    public String toString() {
        return atZone(ZoneOffset.UTC).format(DateTimeFormatter.ofPattern("yyyy-MM-dd'T'HH:mm:ss"))
                + Times.fraction(nanos) + "Z";
    }

    public Temporal adjustInto(Temporal start) {
        Instant old = from(start);
        return start.plus(getEpochSecond() - old.getEpochSecond(), ChronoUnit.SECONDS)
                .plus(getNano() - old.getNano(), ChronoUnit.NANOS);
    }
}

package java.time;

import java.io.Serializable;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalUnit;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A length of time: seconds, and a number of nanoseconds more that is never negative. */
public final class Duration implements TemporalAmount, Comparable<Duration>, Serializable {
    public static final Duration ZERO = new Duration(0, 0);

    private final long seconds;
    private final int nanos;

    private Duration(long seconds, int nanos) {
        this.seconds = seconds;
        this.nanos = nanos;
    }

    public static Duration ofSeconds(long seconds, long nanos) {
        return new Duration(Math.addExact(seconds, Math.floorDiv(nanos, Times.NANOS_PER_SECOND)),
                (int) Math.floorMod(nanos, Times.NANOS_PER_SECOND));
    }

    public static Duration ofNanos(long nanos) { return ofSeconds(0, nanos); }

    public static Duration ofMillis(long millis) { return ofSeconds(millis / 1000, millis % 1000 * 1_000_000); }

    public static Duration ofSeconds(long seconds) { return new Duration(seconds, 0); }

    public static Duration ofMinutes(long minutes) { return ofSeconds(Math.multiplyExact(minutes, 60L)); }

    public static Duration ofHours(long hours) { return ofSeconds(Math.multiplyExact(hours, 3600L)); }

    public static Duration ofDays(long days) { return ofSeconds(Math.multiplyExact(days, Times.SECONDS_PER_DAY)); }

    public static Duration of(long amount, TemporalUnit unit) {
        if (unit.isDateBased() && unit != ChronoUnit.DAYS) throw Times.unsupported(unit);
        return unit.getDuration().multipliedBy(amount);
    }

    public static Duration between(Temporal start, Temporal end) {
        long seconds = start.until(end, ChronoUnit.SECONDS);
        return ofSeconds(seconds, start.plus(seconds, ChronoUnit.SECONDS).until(end, ChronoUnit.NANOS));
    }

    public static Duration parse(CharSequence text) {
        Matcher parts = Pattern.compile("P(?=.)(?:(-?\\d+)D)?(?:T(?:(-?\\d+)H)?(?:(-?\\d+)M)?(?:(-?\\d+\\.?\\d*)S)?)?")
                                .matcher(text);
        if (!parts.matches()) throw new DateTimeParseException("Text cannot be parsed to a Duration", text, 0);
        IntFunction<BigDecimal> part = group -> new BigDecimal(Objects.toString(parts.group(group), "0"));
        return ofExactNanos(part.apply(4).movePointRight(9).toBigInteger())
                .plusDays(part.apply(1).longValue())
                .plusHours(part.apply(2).longValue())
                .plusMinutes(part.apply(3).longValue());
    }

    private BigInteger exactNanos() {
        return BigInteger.valueOf(seconds)
                .multiply(BigInteger.valueOf(Times.NANOS_PER_SECOND))
                .add(BigInteger.valueOf(nanos));
    }

    private static Duration ofExactNanos(BigInteger nanos) {
        BigInteger[] parts = nanos.divideAndRemainder(BigInteger.valueOf(Times.NANOS_PER_SECOND));
        return ofSeconds(parts[0].longValueExact(), parts[1].longValue());
    }

    public Duration plus(Duration other) {
        return ofSeconds(Math.addExact(seconds, other.seconds), nanos + other.nanos);
    }

    public Duration minus(Duration other) { return plus(other.negated()); }

    public Duration plus(long amount, TemporalUnit unit) { return plus(of(amount, unit)); }

    public Duration minus(long amount, TemporalUnit unit) { return minus(of(amount, unit)); }

    public Duration plusNanos(long amount) { return plus(ofNanos(amount)); }

    public Duration minusNanos(long amount) { return minus(ofNanos(amount)); }

    public Duration plusMillis(long amount) { return plus(ofMillis(amount)); }

    public Duration minusMillis(long amount) { return minus(ofMillis(amount)); }

    public Duration plusSeconds(long amount) { return plus(ofSeconds(amount)); }

    public Duration minusSeconds(long amount) { return minus(ofSeconds(amount)); }

    public Duration plusMinutes(long amount) { return plus(ofMinutes(amount)); }

    public Duration minusMinutes(long amount) { return minus(ofMinutes(amount)); }

    public Duration plusHours(long amount) { return plus(ofHours(amount)); }

    public Duration minusHours(long amount) { return minus(ofHours(amount)); }

    public Duration plusDays(long amount) { return plus(ofDays(amount)); }

    public Duration minusDays(long amount) { return minus(ofDays(amount)); }

    public Duration negated() { return ofSeconds(-seconds, -nanos); }

    public Duration abs() { return isNegative() ? negated() : this; }

    public Duration multipliedBy(long factor) {
        return ofExactNanos(exactNanos().multiply(BigInteger.valueOf(factor)));
    }

    public Duration dividedBy(long divisor) { return ofExactNanos(exactNanos().divide(BigInteger.valueOf(divisor))); }

    public long dividedBy(Duration divisor) { return exactNanos().divide(divisor.exactNanos()).longValueExact(); }

    public Temporal addTo(Temporal start) {
        return start.plus(seconds, ChronoUnit.SECONDS).plus(nanos, ChronoUnit.NANOS);
    }

    public Temporal subtractFrom(Temporal start) { return negated().addTo(start); }

    public boolean isZero() { return equals(ZERO); }

    public boolean isNegative() { return seconds < 0; }

    public boolean isPositive() { return compareTo(ZERO) > 0; }

    public long getSeconds() { return seconds; }

    public int getNano() { return nanos; }

    public long toNanos() { return Math.addExact(Math.multiplyExact(seconds, Times.NANOS_PER_SECOND), (long) nanos); }

    public long toMillis() {
        return isNegative() ? -negated().toMillis() : Math.multiplyExact(seconds, 1000L) + nanos / 1_000_000;
    }

    public long toSeconds() { return seconds; }

    public long toMinutes() { return seconds / 60; }

    public long toHours() { return seconds / 3600; }

    public long toDays() { return seconds / Times.SECONDS_PER_DAY; }

    public int toNanosPart() { return nanos; }

    public int toMillisPart() { return nanos / 1_000_000; }

    public int toSecondsPart() { return (int) (seconds % 60); }

    public int toMinutesPart() { return (int) (toMinutes() % 60); }

    public int toHoursPart() { return (int) (toHours() % 24); }

    public long toDaysPart() { return toDays(); }

    public int compareTo(Duration other) {
        return seconds != other.seconds ? Long.compare(seconds, other.seconds) : nanos - other.nanos;
    }

    public boolean equals(Object other) { return other instanceof Duration && compareTo((Duration) other) == 0; }

    public int hashCode() { return Long.hashCode(seconds) + 51 * nanos; }

    public String toString() {
        Duration size = abs();
        String sign = isNegative() ? "-" : "";
        StringBuilder text = new StringBuilder("PT");
        if (size.toHours() != 0) text.append(sign).append(size.toHours()).append('H');
        if (size.toMinutesPart() != 0) text.append(sign).append(size.toMinutesPart()).append('M');
        BigDecimal rest =
                BigDecimal.valueOf(size.toSecondsPart() * Times.NANOS_PER_SECOND + size.nanos, 9).stripTrailingZeros();
        if (rest.signum() != 0 || isZero()) text.append(sign).append(rest.toPlainString()).append('S');
        return text.toString();
    }
}

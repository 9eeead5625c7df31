package java.time.temporal;

import java.time.Duration;

/** The units of the ISO calendar and clock. The lengths of months and years are averages. */
public enum ChronoUnit implements TemporalUnit {
    NANOS(0, 1),
    MICROS(0, 1000),
    MILLIS(0, 1_000_000),
    SECONDS(1, 0),
    MINUTES(60, 0),
    HOURS(3600, 0),
    HALF_DAYS(43_200, 0),
    DAYS(86_400, 0),
    WEEKS(604_800, 0),
    MONTHS(2_629_746, 0),
    YEARS(31_556_952, 0),
    DECADES(315_569_520, 0),
    CENTURIES(3_155_695_200L, 0);

    private final Duration duration;

    ChronoUnit(long seconds, int nanos) { duration = Duration.ofSeconds(seconds, nanos); }

    public Duration getDuration() { return duration; }

    public boolean isDateBased() { return compareTo(DAYS) >= 0; }

    public boolean isTimeBased() { return !isDateBased(); }

    public long between(Temporal start, Temporal end) { return start.until(end, this); }

    public String toString() { return camelCase(name()); }

    static String camelCase(String constant) {
        StringBuilder name = new StringBuilder();
        for (String word : constant.split("_")) name.append(word.charAt(0)).append(word.substring(1).toLowerCase());
        return name.toString();
    }
}

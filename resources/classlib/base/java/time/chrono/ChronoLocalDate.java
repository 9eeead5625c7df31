package java.time.chrono;

import java.time.temporal.Temporal;

/** A date. LocalDate is the only kind here. */
public interface ChronoLocalDate extends Temporal, Comparable<ChronoLocalDate> {
    long toEpochDay();

    default boolean isBefore(ChronoLocalDate other) { return compareTo(other) < 0; }

    default boolean isAfter(ChronoLocalDate other) { return compareTo(other) > 0; }

    default boolean isEqual(ChronoLocalDate other) { return compareTo(other) == 0; }
}

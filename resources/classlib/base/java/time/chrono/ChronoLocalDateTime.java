package java.time.chrono;

import java.time.LocalTime;
import java.time.temporal.Temporal;

/** A date with a time. LocalDateTime is the only kind here. */
public interface ChronoLocalDateTime<D extends ChronoLocalDate> extends Temporal, Comparable<ChronoLocalDateTime<?>> {
    D toLocalDate();
    LocalTime toLocalTime();

    default int compareTo(ChronoLocalDateTime<?> other) {
        int byDate = toLocalDate().compareTo(other.toLocalDate());
        return byDate != 0 ? byDate : toLocalTime().compareTo(other.toLocalTime());
    }

    default boolean isBefore(ChronoLocalDateTime<?> other) { return compareTo(other) < 0; }

    default boolean isAfter(ChronoLocalDateTime<?> other) { return compareTo(other) > 0; }

    default boolean isEqual(ChronoLocalDateTime<?> other) { return compareTo(other) == 0; }
}

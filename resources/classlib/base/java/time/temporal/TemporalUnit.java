package java.time.temporal;

import java.time.Duration;

/** A unit of time. ChronoUnit lists them all. */
public interface TemporalUnit {
    Duration getDuration();
    boolean isDateBased();
    long between(Temporal start, Temporal end);
}

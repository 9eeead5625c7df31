package java.time.temporal;

/** Moves a date by a rule, such as "the next Monday". */
@FunctionalInterface
public interface TemporalAdjuster {
    Temporal adjustInto(Temporal start);
}

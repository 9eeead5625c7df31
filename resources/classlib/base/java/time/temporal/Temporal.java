package java.time.temporal;

/** A point in time that can be moved, and measured from. */
public interface Temporal extends TemporalAccessor {
    Temporal plus(long amount, TemporalUnit unit);
    long until(Temporal end, TemporalUnit unit);
}

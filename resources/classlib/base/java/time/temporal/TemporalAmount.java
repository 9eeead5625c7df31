package java.time.temporal;

/** A Duration or a Period. */
public interface TemporalAmount {
    Temporal addTo(Temporal start);
    Temporal subtractFrom(Temporal start);
}

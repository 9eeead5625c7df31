package java.time.temporal;

/** Something whose fields can be read. */
public interface TemporalAccessor {
    long getLong(TemporalField field);

    default int get(TemporalField field) { return (int) getLong(field); }
}

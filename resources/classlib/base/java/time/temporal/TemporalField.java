package java.time.temporal;

/** A part of a date or time. ChronoField lists them all. */
public interface TemporalField {}

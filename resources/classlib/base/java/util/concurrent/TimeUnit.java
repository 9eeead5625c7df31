package java.util.concurrent;

import java.time.Duration;

/** Converts between units of time, and sleeps or waits in them. */
public enum TimeUnit {
    NANOSECONDS(1L),
    MICROSECONDS(1_000L),
    MILLISECONDS(1_000_000L),
    SECONDS(1_000_000_000L),
    MINUTES(60_000_000_000L),
    HOURS(3_600_000_000_000L),
    DAYS(86_400_000_000_000L);

    private final long nanos;

    TimeUnit(long nanos) { this.nanos = nanos; }

    /** A result too large for a long becomes the largest long of its sign. */
    public long convert(long amount, TimeUnit unit) {
        if (unit.nanos <= nanos) return amount / (nanos / unit.nanos);
        long ratio = unit.nanos / nanos;
        long largest = Long.MAX_VALUE / ratio;
        return amount > largest ? Long.MAX_VALUE : amount < -largest ? Long.MIN_VALUE : amount * ratio;
    }

    public long convert(Duration duration) { return convert(duration.toNanos(), NANOSECONDS); }

    public long toNanos(long amount) { return NANOSECONDS.convert(amount, this); }

    public long toMicros(long amount) { return MICROSECONDS.convert(amount, this); }

    public long toMillis(long amount) { return MILLISECONDS.convert(amount, this); }

    public long toSeconds(long amount) { return SECONDS.convert(amount, this); }

    public long toMinutes(long amount) { return MINUTES.convert(amount, this); }

    public long toHours(long amount) { return HOURS.convert(amount, this); }

    public long toDays(long amount) { return DAYS.convert(amount, this); }

    private int nanosPastMillis(long amount) {
        return nanos < MILLISECONDS.nanos ? (int) (toNanos(amount) % MILLISECONDS.nanos) : 0;
    }

    public void sleep(long amount) throws InterruptedException {
        if (amount > 0) Thread.sleep(toMillis(amount), nanosPastMillis(amount));
    }

    public void timedWait(Object monitor, long amount) throws InterruptedException {
        if (amount > 0) monitor.wait(toMillis(amount), nanosPastMillis(amount));
    }

    public void timedJoin(Thread thread, long amount) throws InterruptedException {
        if (amount > 0) thread.join(Math.max(1, toMillis(amount)));
    }
}

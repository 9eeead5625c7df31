package jvmlab.util;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** When a wait must end. It lets the timed and the untimed form of a blocking method be one piece of code. */
public final class Deadline {
    public static final Deadline NEVER = new Deadline(0);
    private static final long NANOS_PER_MILLI = 1000000;

    private final long nanoTime;

    private Deadline(long nanoTime) { this.nanoTime = nanoTime; }

    public static Deadline after(long timeout, TimeUnit unit) {
        return new Deadline(System.nanoTime() + Math.max(0, Math.min(unit.toNanos(timeout), Long.MAX_VALUE / 2)));
    }

    public long nanosLeft() { return this == NEVER ? Long.MAX_VALUE : nanoTime - System.nanoTime(); }

    /** Waits once on a monitor that the caller holds. Answers false, without waiting, if the time is up. */
    public boolean await(Object monitor) throws InterruptedException {
        long left = nanosLeft();
        if (left <= 0) return false;
        monitor.wait(this == NEVER ? 0 : (left + NANOS_PER_MILLI - 1) / NANOS_PER_MILLI);
        return true;
    }

    /** Parks once. Answers false, without parking, if the time is up. */
    public boolean park(Object blocker) {
        long left = nanosLeft();
        if (this == NEVER) {
            LockSupport.park(blocker);
        } else {
            LockSupport.parkNanos(blocker, left);
        }
        return left > 0;
    }

    public static void checkInterrupt() throws InterruptedException {
        if (Thread.interrupted()) throw new InterruptedException();
    }
}

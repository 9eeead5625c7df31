package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;

/**
 * A long that is read and changed in one step. A real JVM uses a processor instruction for that; this uses a monitor.
 */
public class AtomicLong extends Number implements Serializable {
    private volatile long value;

    public AtomicLong() {}

    public AtomicLong(long initial) { value = initial; }

    public final long get() { return value; }

    public final synchronized void set(long update) { value = update; }

    public final synchronized long getAndSet(long update) {
        long old = value;
        value = update;
        return old;
    }

    public final synchronized boolean compareAndSet(long expected, long update) {
        if (value != expected) return false;
        value = update;
        return true;
    }

    public final boolean weakCompareAndSet(long expected, long update) { return compareAndSet(expected, update); }

    public final void lazySet(long update) { set(update); }

    public final synchronized long addAndGet(long delta) { return value += delta; }

    public final long getAndAdd(long delta) { return addAndGet(delta) - delta; }

    public final long incrementAndGet() { return addAndGet(1); }

    public final long decrementAndGet() { return addAndGet(-1); }

    public final long getAndIncrement() { return getAndAdd(1); }

    public final long getAndDecrement() { return getAndAdd(-1); }

    public final synchronized long compareAndExchange(long expected, long update) {
        return value == expected ? getAndSet(update) : value;
    }

    public final synchronized long getAndUpdate(LongUnaryOperator change) {
        return getAndSet(change.applyAsLong(value));
    }

    public final synchronized long updateAndGet(LongUnaryOperator change) { return value = change.applyAsLong(value); }

    public final long getAndAccumulate(long other, LongBinaryOperator combine) {
        return getAndUpdate(old -> combine.applyAsLong(old, other));
    }

    public final long accumulateAndGet(long other, LongBinaryOperator combine) {
        return updateAndGet(old -> combine.applyAsLong(old, other));
    }

    public int intValue() { return (int) value; }

    public long longValue() { return value; }

    public float floatValue() { return value; }

    public double doubleValue() { return value; }

    public String toString() { return Long.toString(value); }
}

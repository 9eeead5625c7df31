package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;

/**
 * An int that is read and changed in one step. A real JVM uses a processor instruction for that; this uses a monitor.
 */
public class AtomicInteger extends Number implements Serializable {
    private volatile int value;

    public AtomicInteger() {}

    public AtomicInteger(int initial) { value = initial; }

    public final int get() { return value; }

    public final synchronized void set(int update) { value = update; }

    public final synchronized int getAndSet(int update) {
        int old = value;
        value = update;
        return old;
    }

    public final synchronized boolean compareAndSet(int expected, int update) {
        if (value != expected) return false;
        value = update;
        return true;
    }

    public final boolean weakCompareAndSet(int expected, int update) { return compareAndSet(expected, update); }

    public final void lazySet(int update) { set(update); }

    public final synchronized int addAndGet(int delta) { return value += delta; }

    public final int getAndAdd(int delta) { return addAndGet(delta) - delta; }

    public final int incrementAndGet() { return addAndGet(1); }

    public final int decrementAndGet() { return addAndGet(-1); }

    public final int getAndIncrement() { return getAndAdd(1); }

    public final int getAndDecrement() { return getAndAdd(-1); }

    public final synchronized int compareAndExchange(int expected, int update) {
        return value == expected ? getAndSet(update) : value;
    }

    public final synchronized int getAndUpdate(IntUnaryOperator change) { return getAndSet(change.applyAsInt(value)); }

    public final synchronized int updateAndGet(IntUnaryOperator change) { return value = change.applyAsInt(value); }

    public final int getAndAccumulate(int other, IntBinaryOperator combine) {
        return getAndUpdate(old -> combine.applyAsInt(old, other));
    }

    public final int accumulateAndGet(int other, IntBinaryOperator combine) {
        return updateAndGet(old -> combine.applyAsInt(old, other));
    }

    public int intValue() { return value; }

    public long longValue() { return value; }

    public float floatValue() { return value; }

    public double doubleValue() { return value; }

    public String toString() { return Integer.toString(value); }
}

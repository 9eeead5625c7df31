package java.util.concurrent.atomic;

import java.util.function.LongBinaryOperator;

/** A long that many threads fold values into. Only one thread runs at a time here, so one cell is enough. */
public class LongAccumulator extends Number {
    private final LongBinaryOperator fold;
    private final long identity;
    private volatile long value;

    public LongAccumulator(LongBinaryOperator fold, long identity) {
        this.fold = fold;
        value = this.identity = identity;
    }

    public synchronized void accumulate(long more) { value = fold.applyAsLong(value, more); }

    public synchronized long getThenReset() {
        long old = value;
        value = identity;
        return old;
    }

    public long get() { return value; }

    public void reset() { getThenReset(); }

    public int intValue() { return (int) value; }

    public long longValue() { return value; }

    public float floatValue() { return value; }

    public double doubleValue() { return value; }

    public String toString() { return Long.toString(value); }
}

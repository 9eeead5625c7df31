package java.util.concurrent.atomic;

import java.io.Serializable;

/** A sum that many threads add to. Only one thread runs at a time here, so one cell is enough. */
public class LongAdder extends Number implements Serializable {
    private volatile long sum;

    public synchronized void add(long amount) { sum += amount; }

    public void increment() { add(1); }

    public void decrement() { add(-1); }

    public long sum() { return sum; }

    public void reset() { sumThenReset(); }

    public synchronized long sumThenReset() {
        long old = sum;
        sum = 0;
        return old;
    }

    public int intValue() { return (int) sum; }

    public long longValue() { return sum; }

    public float floatValue() { return sum; }

    public double doubleValue() { return sum; }

    public String toString() { return Long.toString(sum); }
}

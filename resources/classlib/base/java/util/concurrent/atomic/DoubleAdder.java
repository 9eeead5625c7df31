package java.util.concurrent.atomic;

/** A sum of doubles that many threads add to. */
public class DoubleAdder extends Number {
    private volatile double sum;

    public synchronized void add(double amount) { sum += amount; }

    public synchronized double sumThenReset() {
        double old = sum;
        sum = 0;
        return old;
    }

    public double sum() { return sum; }

    public void reset() { sumThenReset(); }

    public int intValue() { return (int) sum; }

    public long longValue() { return (long) sum; }

    public float floatValue() { return (float) sum; }

    public double doubleValue() { return sum; }

    public String toString() { return Double.toString(sum); }
}

package java.util.concurrent.atomic;

import java.util.function.DoubleBinaryOperator;

/** A double that many threads fold values into. Only one thread runs at a time here, so one cell is enough. */
public class DoubleAccumulator extends Number {
    private final DoubleBinaryOperator fold;
    private final double identity;
    private volatile double value;

    public DoubleAccumulator(DoubleBinaryOperator fold, double identity) {
        this.fold = fold;
        value = this.identity = identity;
    }

    public synchronized void accumulate(double more) { value = fold.applyAsDouble(value, more); }

    public synchronized double getThenReset() {
        double old = value;
        value = identity;
        return old;
    }

    public double get() { return value; }

    public void reset() { getThenReset(); }

    public int intValue() { return (int) value; }

    public long longValue() { return (long) value; }

    public float floatValue() { return (float) value; }

    public double doubleValue() { return value; }

    public String toString() { return Double.toString(value); }
}

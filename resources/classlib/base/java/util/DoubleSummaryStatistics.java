package java.util;

import java.util.function.DoubleConsumer;

/** The count, sum, least and greatest of the doubles that it has been given. The sum is Kahan's compensated one. */
public class DoubleSummaryStatistics implements DoubleConsumer {
    private long count;
    private double sum;
    /** How much too large rounding has made the sum. */
    private double excess;
    /** Compensation turns an infinite sum into NaN, so the plain sum is kept as well. */
    private double plainSum;
    private double min = Double.POSITIVE_INFINITY;
    private double max = Double.NEGATIVE_INFINITY;

    public void accept(double value) { add(1, value, value, value); }

    public void combine(DoubleSummaryStatistics other) { add(other.count, other.getSum(), other.min, other.max); }

    private void add(long more, double total, double least, double greatest) {
        double corrected = total - excess;
        double rounded = sum + corrected;
        excess = (rounded - sum) - corrected;
        sum = rounded;
        plainSum += total;
        count += more;
        min = Math.min(min, least);
        max = Math.max(max, greatest);
    }

    public final long getCount() { return count; }

    public final double getSum() { return Double.isInfinite(plainSum) ? plainSum : sum - excess; }

    public final double getMin() { return min; }

    public final double getMax() { return max; }

    public final double getAverage() { return count == 0 ? 0 : getSum() / count; }

    public String toString() {
        return String.format("DoubleSummaryStatistics{count=%d, sum=%f, min=%f, average=%f, max=%f}", count, getSum(),
                min, getAverage(), max);
    }
}

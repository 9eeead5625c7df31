package java.util;

import java.util.function.IntConsumer;

/** The count, sum, least and greatest of the ints that it has been given. */
public class IntSummaryStatistics implements IntConsumer {
    private long count;
    private long sum;
    private int min = Integer.MAX_VALUE;
    private int max = Integer.MIN_VALUE;

    public void accept(int value) { add(1, value, value, value); }

    public void combine(IntSummaryStatistics other) { add(other.count, other.sum, other.min, other.max); }

    private void add(long more, long total, int least, int greatest) {
        count += more;
        sum += total;
        min = Math.min(min, least);
        max = Math.max(max, greatest);
    }

    public final int getMin() { return min; }

    public final long getCount() { return count; }

    public final long getSum() { return sum; }

    public final int getMax() { return max; }

    public final double getAverage() { return count == 0 ? 0 : (double) sum / count; }

    public String toString() {
        return String.format("IntSummaryStatistics{count=%d, sum=%d, min=%d, average=%f, max=%d}", count, sum, min,
                getAverage(), max);
    }
}

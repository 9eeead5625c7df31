package java.util.random;

import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Numbers in ranges, and streams of them, from any source of random longs. */
public interface RandomGenerator {
    long nextLong();

    static RandomGenerator getDefault() { return new Random(); }

    default int nextInt() { return (int) (nextLong() >>> 32); }

    default boolean nextBoolean() { return nextInt() < 0; }

    default float nextFloat() { return (nextInt() >>> 8) * 0x1.0p-24f; }

    default double nextDouble() { return (nextLong() >>> 11) * 0x1.0p-53; }

    default int nextInt(int bound) {
        Ranges.require(bound > 0, "bound must be positive");
        return nextInt(0, bound);
    }

    default long nextLong(long bound) {
        Ranges.require(bound > 0, "bound must be positive");
        return nextLong(0, bound);
    }

    default float nextFloat(float bound) {
        Ranges.require(bound > 0, "bound must be positive");
        return nextFloat(0, bound);
    }

    default double nextDouble(double bound) {
        Ranges.require(bound > 0, "bound must be positive");
        return nextDouble(0, bound);
    }

    default int nextInt(int origin, int bound) {
        return (int) Ranges.draw(() -> nextInt(), Integer.MAX_VALUE, origin, bound);
    }

    default long nextLong(long origin, long bound) {
        return Ranges.draw(() -> nextLong(), Long.MAX_VALUE, origin, bound);
    }

    default float nextFloat(float origin, float bound) {
        Ranges.requireOrder(origin < bound);
        return Math.min(nextFloat() * (bound - origin) + origin, Math.nextDown(bound));
    }

    default double nextDouble(double origin, double bound) {
        Ranges.requireOrder(origin < bound);
        return Math.min(nextDouble() * (bound - origin) + origin, Math.nextDown(bound));
    }

    /** The Box-Muller transform. */
    default double nextGaussian() {
        return Math.sqrt(-2 * Math.log(1 - nextDouble())) * Math.cos(2 * Math.PI * nextDouble());
    }

    default double nextGaussian(double mean, double deviation) { return mean + deviation * nextGaussian(); }

    default IntStream ints() { return IntStream.generate(() -> nextInt()); }

    default IntStream ints(long count) { return ints().limit(count); }

    default IntStream ints(int origin, int bound) { return IntStream.generate(() -> nextInt(origin, bound)); }

    default IntStream ints(long count, int origin, int bound) { return ints(origin, bound).limit(count); }

    default LongStream longs() { return LongStream.generate(() -> nextLong()); }

    default LongStream longs(long count) { return longs().limit(count); }

    default LongStream longs(long origin, long bound) { return LongStream.generate(() -> nextLong(origin, bound)); }

    default LongStream longs(long count, long origin, long bound) { return longs(origin, bound).limit(count); }

    default DoubleStream doubles() { return DoubleStream.generate(() -> nextDouble()); }

    default DoubleStream doubles(long count) { return doubles().limit(count); }

    default DoubleStream doubles(double origin, double bound) {
        return DoubleStream.generate(() -> nextDouble(origin, bound));
    }

    default DoubleStream doubles(long count, double origin, double bound) {
        return doubles(origin, bound).limit(count);
    }
}

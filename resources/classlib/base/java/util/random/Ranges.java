package java.util.random;

import java.util.function.LongSupplier;

/** Brings random bits into a range without favouring any number in it. */
final class Ranges {
    private Ranges() {}

    static void require(boolean condition, String message) {
        if (!condition) throw new IllegalArgumentException(message);
    }

    static void requireOrder(boolean ordered) { require(ordered, "bound must be greater than origin"); }

    /** The source gives ints or longs; largest says which. */
    static long draw(LongSupplier source, long largest, long origin, long bound) {
        requireOrder(origin < bound);
        long span = bound - origin;
        while (true) {
            long bits = source.getAsLong();
            if ((span & (span - 1)) == 0) return origin + (bits & (span - 1));
            if (span < 0 || span > largest) {
                if (bits >= origin && bits < bound) return bits;
                continue;
            }
            // The last, incomplete run of span numbers is thrown away.
            long candidate = (bits >>> 1) & largest;
            if (candidate - candidate % span <= largest - (span - 1)) return origin + candidate % span;
        }
    }
}

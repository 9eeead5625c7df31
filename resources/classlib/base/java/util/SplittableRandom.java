package java.util;

import java.util.random.RandomGenerator;

/** Steele, Lea and Flood's SplitMix: a counter that goes up in odd steps, and a hash of it. It takes no lock. */
public final class SplittableRandom implements RandomGenerator {
    private static final long GOLDEN_STEP = 0x9E3779B97F4A7C15L;
    /** A step whose neighbouring bits differ less often than this gives poor numbers. */
    private static final int FEWEST_BIT_CHANGES = 24;

    private final long step;
    private long counter;

    private SplittableRandom(long seed, long step) {
        counter = seed;
        this.step = step;
    }

    public SplittableRandom(long seed) { this(seed, GOLDEN_STEP); }

    public SplittableRandom() { this(new Random().nextLong()); }

    private static long fold(long bits, int shift) { return bits ^ bits >>> shift; }

    private long advance() { return counter += step; }

    public long nextLong() {
        return fold(fold(fold(advance(), 30) * 0xBF58476D1CE4E5B9L, 27) * 0x94D049BB133111EBL, 31);
    }

    public int nextInt() {
        return (int) (fold(fold(advance(), 33) * 0x62A9D9ED799705F5L, 28) * 0xCB24D0A5C88C35B3L >>> 32);
    }

    public void nextBytes(byte[] bytes) {
        long bits = 0;
        for (int i = 0; i < bytes.length; i++) {
            bits = i % Long.BYTES == 0 ? nextLong() : bits >>> Byte.SIZE;
            bytes[i] = (byte) bits;
        }
    }

    /** A generator for another thread, with a seed and a step of its own. */
    public SplittableRandom split() {
        long seed = nextLong();
        long odd = fold(fold(fold(advance(), 33) * 0xFF51AFD7ED558CCDL, 33) * 0xC4CEB9FE1A85EC53L, 33) | 1;
        boolean tooRegular = Long.bitCount(fold(odd, 1)) < FEWEST_BIT_CHANGES;
        return new SplittableRandom(seed, tooRegular ? odd ^ 0xAAAAAAAAAAAAAAAAL : odd);
    }
}

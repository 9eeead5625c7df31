package java.util.concurrent;

import java.util.Random;

/** A generator that needs no seed. Only one thread runs at a time here, so all threads share one. */
public class ThreadLocalRandom extends Random {
    private static final ThreadLocalRandom INSTANCE = new ThreadLocalRandom();

    private ThreadLocalRandom() {}

    public static ThreadLocalRandom current() { return INSTANCE; }

    public void setSeed(long seed) { throw new UnsupportedOperationException(); }
}

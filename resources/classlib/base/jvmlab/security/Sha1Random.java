package jvmlab.security;

import java.nio.ByteBuffer;
import java.security.SecureRandom;

/** SHA1PRNG. Seeded before its first use it gives the JDK's bytes, so programs make keys from passwords with it. */
public final class Sha1Random extends SecureRandom {
    private static final int STATE_BYTES = 20;

    /** Null until it has a seed. */
    private byte[] state;
    private byte[] output = {};
    private int used;

    public synchronized void setSeed(byte[] seed) {
        Sha1 digest = new Sha1();
        if (state != null) digest.update(state);
        state = digest.digest(seed);
        used = output.length;
    }

    public void setSeed(long seed) {
        if (seed != 0) setSeed(ByteBuffer.allocate(Long.BYTES).putLong(Long.reverseBytes(seed)).array());
    }

    public synchronized void nextBytes(byte[] bytes) {
        if (state == null) setSeed(getSeed(STATE_BYTES));
        for (int i = 0; i < bytes.length; i++) {
            if (used == output.length) advance();
            bytes[i] = output[used++];
        }
    }

    /** The output is the state's hash. That and 1 are added to the state, as signed bytes from the first. */
    private void advance() {
        output = new Sha1().digest(state);
        used = 0;
        for (int i = 0, carry = 1; i < STATE_BYTES; i++, carry >>= 8) state[i] = (byte) (carry += state[i] + output[i]);
    }

    protected int next(int count) {
        byte[] bytes = new byte[(count + 7) / 8];
        nextBytes(bytes);
        int bits = 0;
        for (byte each : bytes) bits = bits << 8 | each & 0xFF;
        return bits >>> 8 * bytes.length - count;
    }
}

package java.security;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import jvmlab.security.Sha1Random;

/** As every run must be the same, these numbers are not secret: they are those of an unseeded Random. */
public class SecureRandom extends Random {
    public SecureRandom() {}

    public SecureRandom(byte[] seed) {}

    public static SecureRandom getInstance(String algorithm) throws NoSuchAlgorithmException {
        if (!List.of("SHA1PRNG", "NATIVEPRNG", "DRBG").contains(algorithm.toUpperCase()))
            throw new NoSuchAlgorithmException(algorithm + " SecureRandom not available");
        return algorithm.equalsIgnoreCase("SHA1PRNG") ? new Sha1Random() : new SecureRandom();
    }

    public static SecureRandom getInstanceStrong() throws NoSuchAlgorithmException { return new SecureRandom(); }

    /** It only adds to the seed, so the numbers do not follow from it. */
    public void setSeed(byte[] seed) { setSeed(nextLong() ^ Arrays.hashCode(seed)); }

    public static byte[] getSeed(int count) { return new SecureRandom().generateSeed(count); }

    public byte[] generateSeed(int count) {
        byte[] seed = new byte[count];
        nextBytes(seed);
        return seed;
    }
}

package javax.crypto;

import java.security.InvalidParameterException;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.util.Arrays;
import javax.crypto.spec.SecretKeySpec;
import jvmlab.security.Algorithms;
import jvmlab.security.Des;
import jvmlab.vm.Traits;

/** Makes keys for AES, DES or DESede from the bytes of a SecureRandom. */
public class KeyGenerator {
    private final String name;
    private final String algorithm;
    private int bits;
    private SecureRandom random = new SecureRandom();

    private KeyGenerator(String name, String algorithm) {
        this.name = name;
        this.algorithm = algorithm;
        int aesBits = Traits.isOn("library.strongDefaultKeys") ? 256 : 128;
        bits = algorithm.equals("AES") ? aesBits : algorithm.equals("DES") ? 56 : 168;
    }

    public static final KeyGenerator getInstance(String name) throws NoSuchAlgorithmException {
        if (Algorithms.find(name) == null) throw Algorithms.absent(name, name + " KeyGenerator not available");
        return new KeyGenerator(name, Algorithms.find(name));
    }

    public final String getAlgorithm() { return name; }

    public final void init(SecureRandom source) { random = source != null ? source : new SecureRandom(); }

    public final void init(int size) { init(size, null); }

    public final void init(int size, SecureRandom source) {
        String sizes = algorithm.equals("AES") ? "128, 192 or 256" : algorithm.equals("DES") ? "56" : "112 or 168";
        if (!Arrays.asList(sizes.split("\\D+")).contains(Integer.toString(size)))
            throw new InvalidParameterException("Wrong keysize: must be equal to " + sizes);
        bits = size;
        init(source);
    }

    public final SecretKey generateKey() {
        boolean isAes = algorithm.equals("AES");
        byte[] key = new byte[bits / (isAes ? 8 : 7)];
        random.nextBytes(key);
        if (bits == 112) {
            // The third of its keys is the first again.
            key = Arrays.copyOf(key, 24);
            System.arraycopy(key, 0, key, 16, 8);
        }
        return new SecretKeySpec(isAes ? key : Des.withParity(key), algorithm);
    }
}

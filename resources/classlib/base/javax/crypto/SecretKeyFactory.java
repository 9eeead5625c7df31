package javax.crypto;

import java.security.NoSuchAlgorithmException;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.KeySpec;
import javax.crypto.spec.DESKeySpec;
import javax.crypto.spec.DESedeKeySpec;
import javax.crypto.spec.SecretKeySpec;
import jvmlab.security.Algorithms;
import jvmlab.security.Des;

/** Makes a key for DES or DESede from its specification. */
public class SecretKeyFactory {
    private final String name;

    private SecretKeyFactory(String name) { this.name = name; }

    public static final SecretKeyFactory getInstance(String name) throws NoSuchAlgorithmException {
        if (Algorithms.find(name) == null || name.equalsIgnoreCase("AES"))
            throw Algorithms.absent(name, name + " SecretKeyFactory not available");
        return new SecretKeyFactory(name);
    }

    public final String getAlgorithm() { return name; }

    public final SecretKey generateSecret(KeySpec spec) throws InvalidKeySpecException {
        String algorithm = Algorithms.find(name);
        boolean isTriple = algorithm.equals("DESede");
        int length = isTriple ? DESedeKeySpec.DES_EDE_KEY_LEN : DESKeySpec.DES_KEY_LEN;
        byte[] key = spec instanceof SecretKeySpec          ? ((SecretKeySpec) spec).getEncoded()
                : spec instanceof DESKeySpec && !isTriple   ? ((DESKeySpec) spec).getKey()
                : spec instanceof DESedeKeySpec && isTriple ? ((DESedeKeySpec) spec).getKey()
                                                            : null;
        if (key == null) throw new InvalidKeySpecException("Inappropriate key specification");
        if (key.length < length) throw new InvalidKeySpecException("Wrong key size");
        return new SecretKeySpec(Des.withParity(key), 0, length, algorithm);
    }
}

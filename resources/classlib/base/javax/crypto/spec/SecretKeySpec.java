package javax.crypto.spec;

import java.security.spec.KeySpec;
import java.util.Arrays;
import javax.crypto.SecretKey;

/** A key, from its bytes. */
public class SecretKeySpec implements KeySpec, SecretKey {
    private final byte[] key;
    private final String algorithm;

    public SecretKeySpec(byte[] key, String algorithm) { this(key, 0, key == null ? 0 : key.length, algorithm); }

    public SecretKeySpec(byte[] key, int offset, int length, String algorithm) {
        if (key == null || algorithm == null) throw new IllegalArgumentException("Missing argument");
        if (key.length == 0) throw new IllegalArgumentException("Empty key");
        if (key.length - offset < length) throw new IllegalArgumentException("Invalid offset/length combination");
        this.key = Arrays.copyOfRange(key, offset, offset + length);
        this.algorithm = algorithm;
    }

    public String getAlgorithm() { return algorithm; }

    public String getFormat() { return "RAW"; }

    public byte[] getEncoded() { return key.clone(); }

    public boolean equals(Object other) {
        return other instanceof SecretKey && algorithm.equalsIgnoreCase(((SecretKey) other).getAlgorithm())
                && Arrays.equals(key, ((SecretKey) other).getEncoded());
    }

    public int hashCode() { return Arrays.hashCode(key); }
}

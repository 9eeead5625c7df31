package javax.crypto.spec;

import java.security.InvalidKeyException;
import java.security.spec.KeySpec;
import java.util.Arrays;

/** The 24 bytes of a DESede key. */
public class DESedeKeySpec implements KeySpec {
    public static final int DES_EDE_KEY_LEN = 24;

    private final byte[] key;

    public DESedeKeySpec(byte[] key) throws InvalidKeyException { this(key, 0); }

    public DESedeKeySpec(byte[] key, int offset) throws InvalidKeyException {
        if (key.length - offset < DES_EDE_KEY_LEN) throw new InvalidKeyException("Wrong key size");
        this.key = Arrays.copyOfRange(key, offset, offset + DES_EDE_KEY_LEN);
    }

    public byte[] getKey() { return key.clone(); }
}

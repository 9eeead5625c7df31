package javax.crypto.spec;

import java.security.spec.AlgorithmParameterSpec;
import java.util.Arrays;

/** What stands for the block before the first, when blocks are chained. */
public class IvParameterSpec implements AlgorithmParameterSpec {
    private final byte[] vector;

    public IvParameterSpec(byte[] vector) { this(vector, 0, vector.length); }

    public IvParameterSpec(byte[] vector, int offset, int length) {
        if (vector.length - offset < length)
            throw new IllegalArgumentException("IV buffer too short for given offset/length combination");
        this.vector = Arrays.copyOfRange(vector, offset, offset + length);
    }

    public byte[] getIV() { return vector.clone(); }
}

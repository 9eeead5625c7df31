package jvmlab.security;

import java.security.AlgorithmParameters;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.util.Arrays;
import javax.crypto.BadPaddingException;
import javax.crypto.Cipher;
import javax.crypto.CipherSpi;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.NoSuchPaddingException;
import javax.crypto.ShortBufferException;
import javax.crypto.spec.IvParameterSpec;

/** Runs AES, DES or triple DES over any number of bytes: block by block or chained, with PKCS #5 padding or none. */
public final class BlockModes extends CipherSpi {
    private final String algorithm;
    private final int size;
    private boolean chains;
    private boolean pads = true;
    private boolean encrypts;
    private BlockCipher cipher;
    private byte[] vector;
    /** When blocks are chained, the last encrypted one. */
    private byte[] previous;
    /** The input that has given no output yet. */
    private byte[] held = {};

    public BlockModes(String algorithm) {
        this.algorithm = algorithm;
        size = algorithm.equals("AES") ? Aes.BLOCK : Des.BLOCK;
    }

    protected void engineSetMode(String mode) throws NoSuchAlgorithmException {
        if (mode.matches("(?i)GCM|CT[RS]|[CO]FB\\d*|PCBC")) throw Algorithms.missing("The cipher mode " + mode);
        if (!mode.matches("(?i)ECB|CBC")) throw new NoSuchAlgorithmException("Cipher mode: " + mode + " not found");
        chains = mode.equalsIgnoreCase("CBC");
    }

    protected void engineSetPadding(String padding) throws NoSuchPaddingException {
        if (padding.equalsIgnoreCase("ISO10126Padding"))
            throw new NoSuchPaddingException(padding + " (missing from jvmlab's class library)");
        if (!padding.matches("(?i)(No|PKCS5)Padding")) throw new NoSuchPaddingException(padding);
        pads = padding.equalsIgnoreCase("PKCS5Padding");
    }

    protected int engineGetBlockSize() { return size; }

    protected int engineGetOutputSize(int inputLength) {
        int total = held.length + inputLength;
        return pads && encrypts ? total - total % size + size : total;
    }

    protected byte[] engineGetIV() { return vector == null ? null : vector.clone(); }

    protected AlgorithmParameters engineGetParameters() { throw noParameters(); }

    protected void engineInit(int mode, Key key, AlgorithmParameters parameters, SecureRandom random) {
        throw noParameters();
    }

    private static RuntimeException noParameters() {
        return new UnsupportedOperationException("AlgorithmParameters is missing from jvmlab");
    }

    protected void engineInit(int mode, Key key, SecureRandom random) throws InvalidKeyException {
        try {
            engineInit(mode, key, (AlgorithmParameterSpec) null, random);
        } catch (InvalidAlgorithmParameterException lacking) {
            throw new InvalidKeyException(lacking.getMessage());
        }
    }

    protected void engineInit(int mode, Key key, AlgorithmParameterSpec parameters, SecureRandom random)
            throws InvalidKeyException, InvalidAlgorithmParameterException {
        encrypts = mode == Cipher.ENCRYPT_MODE;
        vector = parameters instanceof IvParameterSpec ? ((IvParameterSpec) parameters).getIV() : null;
        String fault = parameters == null ? (chains && !encrypts ? "Parameters missing" : null)
                : vector == null          ? "Unsupported parameter: " + parameters
                : vector.length != size   ? "Wrong IV length: must be " + size + " bytes long"
                : !chains                 ? "ECB mode cannot use IV"
                                          : null;
        if (fault != null) throw new InvalidAlgorithmParameterException(fault);
        if (chains && vector == null) (random != null ? random : new SecureRandom()).nextBytes(vector = new byte[size]);
        cipher = keyed(key);
        restart();
    }

    private BlockCipher keyed(Key key) throws InvalidKeyException {
        if (key == null) throw new InvalidKeyException("No installed provider supports this key: (null)");
        byte[] bytes = key.getEncoded();
        if (size == Aes.BLOCK && bytes.length != 16 && bytes.length != 24 && bytes.length != 32)
            throw new InvalidKeyException("Invalid AES key length: " + bytes.length + " bytes");
        if (size == Des.BLOCK && bytes.length != (algorithm.equals("DES") ? size : 3 * size))
            throw new InvalidKeyException("Wrong key size");
        if (!algorithm.equals(Algorithms.find(key.getAlgorithm()))) {
            String other = size == Aes.BLOCK ? " or Rijndael" : algorithm.equals("DES") ? "" : " or TripleDES";
            throw new InvalidKeyException("Wrong algorithm: " + algorithm + other + " required");
        }
        return size == Aes.BLOCK ? new Aes(bytes) : new Des(bytes);
    }

    private void restart() {
        previous = engineGetIV();
        held = new byte[0];
    }

    /** What is held and then the input, in an array of that length. */
    private byte[] joined(byte[] input, int offset, int count, int length) {
        byte[] all = Arrays.copyOf(held, length);
        if (count > 0) System.arraycopy(input, offset, all, held.length, count);
        return all;
    }

    private byte[] transform(byte[] bytes) {
        byte[] block = new byte[size];
        for (int at = 0; at < bytes.length; at += size) {
            System.arraycopy(bytes, at, block, 0, size);
            if (!encrypts) cipher.decrypt(block);
            for (int i = 0; chains && i < size; i++) block[i] ^= previous[i];
            if (encrypts) cipher.encrypt(block);
            if (chains) System.arraycopy(encrypts ? block : bytes, encrypts ? 0 : at, previous, 0, size);
            System.arraycopy(block, 0, bytes, at, size);
        }
        return bytes;
    }

    /** In decrypting, a whole block is kept back, because it may be the one with the padding. */
    private int readyBytes(int count) {
        return Math.max(0, held.length + count - (pads && !encrypts ? size : 0)) / size * size;
    }

    protected byte[] engineUpdate(byte[] input, int offset, int count) {
        int ready = readyBytes(count);
        byte[] all = joined(input, offset, count, held.length + count);
        held = Arrays.copyOfRange(all, ready, all.length);
        return transform(Arrays.copyOf(all, ready));
    }

    protected byte[] engineDoFinal(byte[] input, int offset, int count)
            throws IllegalBlockSizeException, BadPaddingException {
        try {
            byte[] all = joined(input, offset, count, engineGetOutputSize(count));
            Arrays.fill(all, held.length + count, all.length, (byte) (all.length - held.length - count));
            if (all.length % size != 0) {
                throw new IllegalBlockSizeException(pads
                                ? "Input length must be multiple of " + size + " when decrypting with padded cipher"
                                : "Input length not multiple of " + size + " bytes");
            }
            transform(all);
            return pads && !encrypts && all.length > 0 ? unpadded(all) : all;
        } finally {
            restart();
        }
    }

    private byte[] unpadded(byte[] bytes) throws BadPaddingException {
        int padding = bytes[bytes.length - 1];
        boolean isSound = padding >= 1 && padding <= size;
        for (int i = 1; isSound && i <= padding; i++) isSound = bytes[bytes.length - i] == padding;
        if (isSound) return Arrays.copyOf(bytes, bytes.length - padding);
        throw new BadPaddingException("Given final block not properly padded. "
                + "Such issues can arise if a bad key is used during decryption.");
    }

    protected int engineUpdate(byte[] input, int offset, int count, byte[] output, int outputOffset)
            throws ShortBufferException {
        requireRoom(readyBytes(count), output, outputOffset);
        return deliver(engineUpdate(input, offset, count), output, outputOffset);
    }

    protected int engineDoFinal(byte[] input, int offset, int count, byte[] output, int outputOffset)
            throws ShortBufferException, IllegalBlockSizeException, BadPaddingException {
        byte[] wasHeld = held;
        byte[] wasPrevious = chains ? previous.clone() : null;
        byte[] result = engineDoFinal(input, offset, count);
        if (output.length - outputOffset < result.length) {
            // The call can be repeated with a larger array.
            held = wasHeld;
            previous = wasPrevious;
        }
        return deliver(result, output, outputOffset);
    }

    private static void requireRoom(int needed, byte[] output, int offset) throws ShortBufferException {
        if (output.length - offset >= needed) return;
        throw new ShortBufferException(
                "Output buffer too short: " + (output.length - offset) + " bytes given, " + needed + " bytes needed");
    }

    private static int deliver(byte[] result, byte[] output, int offset) throws ShortBufferException {
        requireRoom(result.length, output, offset);
        System.arraycopy(result, 0, output, offset, result.length);
        return result.length;
    }
}

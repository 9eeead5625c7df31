package javax.crypto;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.InvalidParameterException;
import java.security.Key;
import java.security.NoSuchAlgorithmException;
import java.security.NoSuchProviderException;
import java.security.Provider;
import java.security.SecureRandom;
import java.security.Security;
import java.security.spec.AlgorithmParameterSpec;
import jvmlab.security.Algorithms;
import jvmlab.security.BlockModes;

/** Encrypts or decrypts. A transformation is an algorithm, or ALGORITHM/MODE/PADDING. */
public class Cipher {
    public static final int ENCRYPT_MODE = 1;
    public static final int DECRYPT_MODE = 2;

    private final CipherSpi spi;
    /** Null for the library's own ciphers. */
    private final Provider provider;
    private final String transformation;
    private boolean initialized;

    protected Cipher(CipherSpi spi, Provider provider, String transformation) {
        this.spi = spi;
        this.provider = provider;
        this.transformation = transformation;
    }

    private static String[] partsOf(String transformation) throws NoSuchAlgorithmException {
        if (transformation == null || transformation.isEmpty())
            throw new NoSuchAlgorithmException("Null or empty transformation");
        String[] parts = transformation.trim().split(" */ *");
        if (parts.length == 1 || parts.length == 3) return parts;
        throw new NoSuchAlgorithmException("Invalid transformation format:" + transformation);
    }

    private Cipher configured(String[] parts) throws NoSuchAlgorithmException, NoSuchPaddingException {
        if (parts.length == 1) return this;
        spi.engineSetMode(parts[1]);
        spi.engineSetPadding(parts[2]);
        return this;
    }

    public static final Cipher getInstance(String transformation)
            throws NoSuchAlgorithmException, NoSuchPaddingException {
        String[] parts = partsOf(transformation);
        String algorithm = Algorithms.find(parts[0]);
        String absent = "Cannot find any provider supporting " + transformation;
        if (algorithm == null) throw Algorithms.absent(parts[0], absent);
        try {
            return new Cipher(new BlockModes(algorithm), null, transformation).configured(parts);
        } catch (NoSuchAlgorithmException | NoSuchPaddingException refused) {
            boolean isMissing = refused.getMessage().contains("jvmlab");
            throw new NoSuchAlgorithmException(isMissing ? refused.getMessage() : absent, refused);
        }
    }

    public static final Cipher getInstance(String transformation, String providerName)
            throws NoSuchAlgorithmException, NoSuchProviderException, NoSuchPaddingException {
        if (providerName.equals("SunJCE")) return getInstance(transformation);
        Provider provider = Security.getProvider(providerName);
        if (provider == null) throw new NoSuchProviderException("No such provider: " + providerName);
        return getInstance(transformation, provider);
    }

    /** The provider names its class under "Cipher." and the whole transformation, or the algorithm alone. */
    public static final Cipher getInstance(String transformation, Provider provider)
            throws NoSuchAlgorithmException, NoSuchPaddingException {
        String[] parts = partsOf(transformation);
        if (provider == null) throw new IllegalArgumentException("Missing provider");
        String name = classIn(provider, transformation);
        if (name != null) parts = new String[] {transformation};
        if (name == null) name = classIn(provider, parts[0]);
        if (name == null) throw new NoSuchAlgorithmException("No such algorithm: " + transformation);
        JceSecurity.verify(provider);
        try {
            Object spi = Class.forName(name, true, provider.getClass().getClassLoader()).getConstructor().newInstance();
            return new Cipher((CipherSpi) spi, provider, transformation).configured(parts);
        } catch (ReflectiveOperationException | ClassCastException unusable) {
            throw new NoSuchAlgorithmException("No such algorithm: " + transformation, unusable);
        }
    }

    private static String classIn(Provider provider, String algorithm) {
        for (String key : provider.stringPropertyNames()) {
            if (key.equalsIgnoreCase("Cipher." + algorithm)) return provider.getProperty(key);
        }
        return null;
    }

    public final String getAlgorithm() { return transformation; }

    public final Provider getProvider() { return provider != null ? provider : Security.getProvider("SunJCE"); }

    public final int getBlockSize() { return spi.engineGetBlockSize(); }

    public final byte[] getIV() { return spi.engineGetIV(); }

    public final int getOutputSize(int inputLength) { return ready().engineGetOutputSize(inputLength); }

    public final void init(int mode, Key key) throws InvalidKeyException { init(mode, key, new SecureRandom()); }

    public final void init(int mode, Key key, SecureRandom random) throws InvalidKeyException {
        spi.engineInit(starting(mode), key, random);
        initialized = true;
    }

    public final void init(int mode, Key key, AlgorithmParameterSpec parameters)
            throws InvalidKeyException, InvalidAlgorithmParameterException {
        init(mode, key, parameters, new SecureRandom());
    }

    public final void init(int mode, Key key, AlgorithmParameterSpec parameters, SecureRandom random)
            throws InvalidKeyException, InvalidAlgorithmParameterException {
        spi.engineInit(starting(mode), key, parameters, random);
        initialized = true;
    }

    private int starting(int mode) {
        initialized = false;
        if (mode == 3 || mode == 4) throw new UnsupportedOperationException("Wrapping keys is missing from jvmlab");
        if (mode != ENCRYPT_MODE && mode != DECRYPT_MODE) throw new InvalidParameterException("Invalid operation mode");
        return mode;
    }

    private CipherSpi ready() {
        if (!initialized) throw new IllegalStateException("Cipher not initialized");
        return spi;
    }

    private CipherSpi readyFor(byte[] input, int offset, int count) {
        ready();
        if (input == null || offset < 0 || count < 0 || count > input.length - offset)
            throw new IllegalArgumentException("Bad arguments");
        return spi;
    }

    private static int lengthOf(byte[] input) {
        if (input == null) throw new IllegalArgumentException("Null input buffer");
        return input.length;
    }

    public final byte[] update(byte[] input) { return update(input, 0, lengthOf(input)); }

    public final byte[] update(byte[] input, int offset, int count) {
        readyFor(input, offset, count);
        return count == 0 ? null : spi.engineUpdate(input, offset, count);
    }

    public final int update(byte[] input, int offset, int count, byte[] output) throws ShortBufferException {
        return update(input, offset, count, output, 0);
    }

    public final int update(byte[] input, int offset, int count, byte[] output, int outputOffset)
            throws ShortBufferException {
        return readyFor(input, offset, count).engineUpdate(input, offset, count, output, outputOffset);
    }

    public final byte[] doFinal() throws IllegalBlockSizeException, BadPaddingException {
        return ready().engineDoFinal(null, 0, 0);
    }

    public final byte[] doFinal(byte[] input) throws IllegalBlockSizeException, BadPaddingException {
        return doFinal(input, 0, lengthOf(input));
    }

    public final byte[] doFinal(byte[] input, int offset, int count)
            throws IllegalBlockSizeException, BadPaddingException {
        return readyFor(input, offset, count).engineDoFinal(input, offset, count);
    }

    public final int doFinal(byte[] output, int outputOffset)
            throws ShortBufferException, IllegalBlockSizeException, BadPaddingException {
        return ready().engineDoFinal(null, 0, 0, output, outputOffset);
    }

    public final int doFinal(byte[] input, int offset, int count, byte[] output)
            throws ShortBufferException, IllegalBlockSizeException, BadPaddingException {
        return doFinal(input, offset, count, output, 0);
    }

    public final int doFinal(byte[] input, int offset, int count, byte[] output, int outputOffset)
            throws ShortBufferException, IllegalBlockSizeException, BadPaddingException {
        return readyFor(input, offset, count).engineDoFinal(input, offset, count, output, outputOffset);
    }
}

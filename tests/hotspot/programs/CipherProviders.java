import java.lang.ref.WeakReference;
import java.security.*;
import java.security.spec.AlgorithmParameterSpec;
import javax.crypto.*;

/** Whether a provider that is made for one call of Cipher.getInstance is ever let go. */
public class CipherProviders {
    static class Own extends Provider {
        Own() {
            super("Own", 1.0, "");
            put("Cipher.Same", Same.class.getName());
        }
    }

    public static class Same extends CipherSpi {
        protected void engineSetMode(String mode) { System.out.println("mode " + mode); }
        protected void engineSetPadding(String padding) {}
        protected int engineGetBlockSize() { return 3; }
        protected int engineGetOutputSize(int count) { return count; }
        protected byte[] engineGetIV() { return null; }
        protected AlgorithmParameters engineGetParameters() { return null; }
        protected void engineInit(int mode, Key key, SecureRandom random) {}
        protected void engineInit(int mode, Key key, AlgorithmParameterSpec spec, SecureRandom random) {}
        protected void engineInit(int mode, Key key, AlgorithmParameters parameters, SecureRandom random) {}
        protected byte[] engineUpdate(byte[] in, int offset, int count) { return in; }
        protected int engineUpdate(byte[] in, int offset, int count, byte[] out, int at) { return 0; }
        protected byte[] engineDoFinal(byte[] in, int offset, int count) { return in; }
        protected int engineDoFinal(byte[] in, int offset, int count, byte[] out, int at) { return 0; }
    }

    static WeakReference<Provider> use(String transformation) {
        Provider provider = new Own();
        try {
            System.out.println(Cipher.getInstance(transformation, provider).getBlockSize());
        } catch (GeneralSecurityException | SecurityException refused) {
            System.out.println(refused);
        }
        return new WeakReference<>(provider);
    }

    public static void main(String[] args) {
        for (String transformation : new String[] {"same/Any/None", "Other"}) {
            WeakReference<Provider> used = use(transformation);
            System.gc();
            System.out.println("held: " + (used.get() != null));
        }
    }
}

// jdks: 8 17 21
import java.io.*;
import java.math.BigInteger;
import java.security.*;
import java.util.*;
import javax.crypto.*;
import javax.crypto.spec.*;

/** The ciphers with which courses encrypt class files, and their usual mistakes. */
public class Ciphers {
    interface Step { Object run() throws Exception; }

    static void show(Step step) {
        try {
            Object result = step.run();
            System.out.println(result instanceof byte[] ? new BigInteger(1, (byte[]) result).toString(16) : result);
        } catch (Exception thrown) {
            System.out.println(thrown);
        }
    }

    static byte[] bytes(int count) {
        byte[] bytes = new byte[count];
        new Random(count).nextBytes(bytes);
        return bytes;
    }

    static SecureRandom seeded() throws Exception {
        SecureRandom random = SecureRandom.getInstance("SHA1PRNG");
        random.setSeed("password".getBytes());
        return random;
    }

    static Cipher cipher(String transformation, int mode, Key key) throws Exception {
        Cipher cipher = Cipher.getInstance(transformation);
        cipher.init(mode, key,
                transformation.contains("CBC") ? new IvParameterSpec(bytes(cipher.getBlockSize())) : null);
        return cipher;
    }

    public static void main(String[] args) throws Exception {
        for (String kind : new String[] {"AES 128", "AES 192", "AES 256", "DES 56", "DESede 112", "DESede 168"}) {
            String algorithm = kind.split(" ")[0];
            KeyGenerator generator = KeyGenerator.getInstance(algorithm);
            generator.init(Integer.parseInt(kind.split(" ")[1]), seeded());
            SecretKey key = generator.generateKey();
            show(key::getEncoded);
            for (String form : new String[] {"", "/CBC/PKCS5Padding", "/CBC/NoPadding"}) {
                byte[] plain = bytes(form.endsWith("NoPadding") ? 32 : 601);
                byte[] secret = cipher(algorithm + form, Cipher.ENCRYPT_MODE, key).doFinal(plain);
                ByteArrayOutputStream written = new ByteArrayOutputStream();
                try (OutputStream out = new CipherOutputStream(written, cipher(algorithm + form, 1, key))) {
                    out.write(plain[0]);
                    out.write(plain, 1, plain.length - 1);
                }
                InputStream in =
                        new CipherInputStream(new ByteArrayInputStream(secret), cipher(algorithm + form, 2, key));
                byte[] back = new byte[plain.length];
                new DataInputStream(in).readFully(back);
                System.out.println(secret.length + " " + Arrays.hashCode(secret) + " " + in.read() + " "
                        + Arrays.equals(secret, written.toByteArray()) + " " + Arrays.equals(plain, back));
            }
        }
        SecureRandom random = seeded();
        show(() -> random.nextInt(1000) + " " + random.nextLong() + " " + random.nextDouble());
        random.setSeed(5L);
        show(random::nextInt);
        show(() -> KeyGenerator.getInstance("AES").generateKey().getEncoded().length);
        show(() -> SecretKeyFactory.getInstance("DES").generateSecret(new DESKeySpec("12345678 and more".getBytes()))
                .getEncoded());

        Key key = new SecretKeySpec(bytes(16), "AES");
        Cipher inParts = cipher("AES", Cipher.DECRYPT_MODE, key);
        byte[] secret = cipher("AES", Cipher.ENCRYPT_MODE, key).doFinal(bytes(40));
        show(() -> inParts.update(secret, 0, 20).length + " " + inParts.update(secret, 20, 28).length + " "
                + inParts.getOutputSize(0) + " " + inParts.doFinal(new byte[8], 0));
        show(() -> inParts.doFinal(bytes(16)));
        show(() -> cipher("AES", 2, key).doFinal(bytes(15)));
        show(() -> cipher("AES/ECB/NoPadding", 1, key).doFinal(bytes(15)));
        show(() -> cipher("AES", 1, new SecretKeySpec(bytes(6), "AES")));
        show(() -> cipher("AES", 1, new SecretKeySpec(bytes(16), "DES")));
        show(() -> cipher("DES", 1, new SecretKeySpec(bytes(9), "DES")));
        show(() -> new DESKeySpec(bytes(7)));
        show(() -> Cipher.getInstance("AES").doFinal());
        show(() -> Cipher.getInstance("Caesar"));
        show(() -> Cipher.getInstance("AES/CBC/PKCS7Padding"));
        show(() -> Cipher.getInstance("AES", "BC"));
        for (int length : new int[] {0, 8}) {
            show(() -> {
                Cipher chained = Cipher.getInstance("AES/CBC/PKCS5Padding");
                if (length == 0) chained.init(Cipher.DECRYPT_MODE, key);
                chained.init(Cipher.DECRYPT_MODE, key, new IvParameterSpec(bytes(length)));
                return chained;
            });
        }
    }
}

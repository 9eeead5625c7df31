// jdks: 17 25
import java.math.BigInteger;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.SplittableRandom;
import java.util.zip.CRC32;

/** Digests and checksums of seeded bytes, shown in hexadecimal. */
public class Fingerprints {
    public static void main(String[] args) throws Exception {
        SplittableRandom random = new SplittableRandom(2024);
        System.out.println(random.nextInt() + " " + random.nextLong() + " " + random.nextInt(100) + " "
                + random.nextInt(64) + " " + random.nextLong(5, 50) + " " + random.nextDouble() + random.nextBoolean());
        System.out.println(Arrays.toString(random.split().split().ints(5, 1, 7).toArray()) + random.nextDouble(10));

        for (int length : new int[] {0, 3, 55, 56, 64, 1000}) {
            byte[] bytes = new byte[length];
            random.nextBytes(bytes);
            for (String algorithm : new String[] {"MD5", "SHA-1", "sha-256"}) {
                MessageDigest digest = MessageDigest.getInstance(algorithm);
                byte[] whole = digest.digest(bytes);
                for (byte each : bytes) digest.update(each);
                System.out.println(digest.getAlgorithm() + " " + HexFormat.of().formatHex(whole) + " "
                        + MessageDigest.isEqual(whole, digest.digest()));
            }
            CRC32 crc = new CRC32();
            crc.update(bytes);
            System.out.println(Long.toHexString(crc.getValue()));
        }
        System.out.printf("%032x%n", new BigInteger(1, MessageDigest.getInstance("MD5").digest("abc".getBytes())));
        try {
            MessageDigest.getInstance("SHA-257");
        } catch (NoSuchAlgorithmException e) {
            System.out.println(e);
        }

        HexFormat listed = HexFormat.ofDelimiter(", ").withPrefix("0x").withUpperCase();
        String text = listed.formatHex(new byte[] {-54, -2, 1});
        System.out.println(text + " " + Arrays.toString(listed.parseHex(text)) + " " + listed);
        System.out.println(listed.toHexDigits(255) + " " + listed.toHexDigits('a') + HexFormat.fromHexDigits("fF"));
        for (String bad : new String[] {"abc", "zz"}) {
            try {
                HexFormat.of().parseHex(bad);
            } catch (IllegalArgumentException e) {
                System.out.println(e);
            }
        }
    }
}

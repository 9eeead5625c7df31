import java.util.Arrays;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;

/** A seed gives the same numbers on every JVM. */
public class SeededRandom {
    public static void main(String[] args) {
        Random random = new Random(2024);
        byte[] bytes = new byte[6];
        random.nextBytes(bytes);
        System.out.println(Arrays.toString(bytes) + " " + random.nextInt() + " " + random.nextInt(10) + " "
                + random.nextInt(64) + " " + random.nextInt(2_000_000_000) + " " + random.nextLong());
        System.out.println(random.nextDouble() + " " + random.nextFloat() + " " + random.nextBoolean());
        System.out.printf("%.12f %.12f%n", random.nextGaussian(), random.nextGaussian());
        System.out.println(random.nextInt(5, 15) + " " + random.nextInt(-8, 8) + " " + random.nextLong(1000) + " "
                + random.nextDouble(2, 3) + " " + random.nextInt(-2_000_000_000, 2_000_000_000));
        System.out.println(Arrays.toString(random.ints(8, 1, 7).toArray()) + " " + random.doubles(3).sum());
        UUID id = UUID.randomUUID();
        System.out.println(id.version() + " " + id.variant() + " " + id.toString().length() + " "
                + UUID.fromString(id.toString()).equals(id) + " " + new UUID(-2, 0xABCDEF));
        int roll = ThreadLocalRandom.current().nextInt(1, 7);
        System.out.println(roll >= 1 && roll <= 6);
    }
}

import java.math.BigInteger;
import java.util.Random;

/** Whole numbers of any size, up to a toy RSA. */
public class BigNumbers {
    public static void main(String[] args) {
        BigInteger factorial = BigInteger.ONE;
        for (int i = 2; i <= 50; i++) factorial = factorial.multiply(BigInteger.valueOf(i));
        System.out.println(factorial + " " + factorial.bitLength() + " " + factorial.toString(36) + " "
                + factorial.doubleValue() + " " + factorial.longValue() + " " + factorial.sqrt() + " "
                + factorial.hashCode());
        BigInteger p = new BigInteger("1000000000000").nextProbablePrime();
        BigInteger q = BigInteger.TWO.pow(61).subtract(BigInteger.ONE);
        BigInteger e = BigInteger.valueOf(65537);
        BigInteger d = e.modInverse(p.subtract(BigInteger.ONE).multiply(q.subtract(BigInteger.ONE)));
        BigInteger secret = new BigInteger("hello".getBytes()).modPow(e, p.multiply(q));
        System.out.println(p + " " + q.isProbablePrime(20) + " " + secret + " "
                + new String(secret.modPow(d, p.multiply(q)).toByteArray()));
        Random random = new Random(5);
        BigInteger digest = BigInteger.ZERO;
        for (int i = 0; i < 150; i++) {
            BigInteger a =
                    new BigInteger(random.nextInt(200), random).subtract(BigInteger.ONE.shiftLeft(random.nextInt(200)));
            BigInteger b = BigInteger.ONE.shiftLeft(random.nextInt(130) + 1)
                                   .subtract(new BigInteger(random.nextInt(100), random).setBit(0));
            for (BigInteger result : new BigInteger[] {a.add(b), a.divide(b), a.remainder(b), a.and(b), a.xor(b),
                         a.shiftRight(i), new BigInteger(a.toByteArray()), new BigInteger(a.toString(7), 7)})
                digest = digest.shiftLeft(1).add(result);
        }
        System.out.println(digest + " " + digest.gcd(factorial) + " " + digest.bitCount() + " "
                + BigInteger.valueOf(Long.MIN_VALUE).negate());
        try {
            factorial.intValueExact();
        } catch (ArithmeticException tooLarge) {
            System.out.println(tooLarge);
        }
        try {
            factorial.divide(BigInteger.ZERO);
        } catch (ArithmeticException byZero) {
            System.out.println(byZero);
        }
    }
}

import java.util.BitSet;

/** The sieve of Eratosthenes in a BitSet. */
public class PrimeSieve {
    public static void main(String[] args) {
        BitSet primes = new BitSet();
        primes.set(2, 1000);
        for (int p = 2; p >= 0 && p * p < 1000; p = primes.nextSetBit(p + 1)) {
            for (int multiple = p * p; multiple < 1000; multiple += p) primes.clear(multiple);
        }
        System.out.println(primes.cardinality() + " " + primes.length() + " " + primes.size() + " " + primes.get(0, 40)
                + " " + primes.nextClearBit(2) + " " + primes.previousSetBit(900));
        BitSet twins = primes.get(2, 1002);
        twins.and(primes);
        System.out.println(
                twins.stream().limit(8).boxed().toList() + " " + twins.hashCode() + " " + twins.intersects(primes));
        twins.xor(twins);
        System.out.println(twins.isEmpty() + " " + twins.equals(new BitSet()));
    }
}

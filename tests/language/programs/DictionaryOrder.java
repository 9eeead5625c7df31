import java.text.*;
import java.util.*;

// jdks: 8 17
/** A Collator on every Latin character and on seeded words, at each strength and with each decomposition. */
public class DictionaryOrder {
    static final String PLAIN = "aaAAbeEsSthoO1.  --\t\u0001\u00e1\u00c1\u00e0\u00e4\u00e9\u00e6\u00c6\u00df\u00fe\u0153\u00f8\u0142\u2013\u2019\u20ac";

    static String word(Random random) {
        StringBuilder word = new StringBuilder();
        for (int n = random.nextInt(4); n > 0; n--)
            word.append(random.nextInt(9) == 0 ? "a\u0301" : PLAIN.charAt(random.nextInt(PLAIN.length())));
        return word.toString();
    }

    static void refused(Runnable change) {
        try {
            change.run();
        } catch (IllegalArgumentException wrong) {
            System.out.println(wrong.getMessage());
        }
    }

    public static void main(String[] args) {
        Collator collator = Collator.getInstance(Locale.US);
        List<String> names = Arrays.asList("peach", "Peach", "pear", "co-op", "coop", "co op", "Zebra", "apple", "10", "9", "_x", "");
        names.sort(collator);
        System.out.println(names + " " + collator.getStrength() + " " + collator.getDecomposition());
        CollationKey key = collator.getCollationKey("A-b c");
        System.out.println(key.getSourceString() + " " + Arrays.toString(key.toByteArray()) + " " + collator.getCollationKey(null));
        System.out.println(collator.equals(collator.clone()) + " " + collator.equals(Collator.getInstance(Locale.GERMANY)));
        refused(() -> collator.setStrength(4));
        refused(() -> collator.setDecomposition(3));

        for (int[] range : new int[][] {{0, 0x7F}, {0x80, 0xFF}, {0x100, 0x17F}, {0x300, 0x304}, {0x306, 0x308}, {0x30A, 0x30D},
                {0x327, 0x328}, {0x337, 0x337}, {0x2010, 0x2027}, {0x20A1, 0x20AC}, {0x2212, 0x2212}}) {
            int sum = 0;
            for (int c = range[0]; c <= range[1]; c++) sum = 31 * sum + collator.getCollationKey("" + (char) c).hashCode();
            System.out.println(Integer.toHexString(range[0]) + ": " + sum);
        }
        Random random = new Random(1);
        for (int strength = Collator.PRIMARY; strength <= Collator.IDENTICAL; strength++) {
            for (int decomposition = 0; decomposition <= Collator.FULL_DECOMPOSITION; decomposition++) {
                collator.setStrength(strength);
                collator.setDecomposition(decomposition);
                int compared = 0, keys = 0;
                for (int i = 0; i < 500; i++) {
                    String shared = word(random), first = word(random) + shared, second = word(random) + shared;
                    compared = 31 * compared + collator.compare(first, second);
                    CollationKey firstKey = collator.getCollationKey(first);
                    keys = 31 * keys + Arrays.hashCode(firstKey.toByteArray()) + firstKey.compareTo(collator.getCollationKey(second));
                }
                System.out.println(strength + " " + decomposition + ": " + compared + " " + keys);
            }
        }
    }
}

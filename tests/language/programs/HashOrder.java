import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Hashtable;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;

// jdks: 8 17
/** Hash tables iterate in the order of their buckets, which depends on how they grew. */
public class HashOrder {
    static final String[] WORDS = ("the quick brown fox jumps over lazy dog while five boxing wizards jump quickly and "
            + "pack my box with dozen liquor jugs Aa BB AaAa BBBB AaBB")
                                          .split(" ");

    static void fill(Map<String, Integer> map) {
        for (String word : WORDS) map.put(word, word.length());
        map.remove("fox");
        System.out.println(map.keySet());
    }

    public static void main(String[] args) {
        fill(new HashMap<>());
        fill(new HashMap<>(2, 4f));
        fill(new HashMap<>(100));
        fill(new Hashtable<>());
        fill(new WeakHashMap<>());
        fill(new ConcurrentHashMap<>());
        fill(new LinkedHashMap<>());
        Map<String, Integer> merged = new HashMap<>();
        for (String word : WORDS) {
            merged.merge(word, 1, Integer::sum);
            if (merged.size() == 13) System.out.println(merged);
        }
        System.out.println(merged);
        System.out.println(new HashMap<>(merged).keySet());
        System.out.println(new HashSet<>(Arrays.asList(WORDS).subList(0, 12)));
        Set<Integer> multiples = new HashSet<>();
        for (int i = 0; i < 10; i++) multiples.add(i * 16);
        System.out.println(multiples);
        System.out.println(new HashSet<>(Arrays.asList(1.5, -2.25, 1e9, 3L << 40, 'c', true, null)));
    }
}

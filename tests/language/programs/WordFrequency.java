import java.util.ArrayList;
import java.util.ConcurrentModificationException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringTokenizer;
import java.util.TreeMap;

/** Counts words in four ways, and ranks them. */
public class WordFrequency {
    static final String TEXT = "It was the best of times, it was the worst of times, it was the age of wisdom.";

    public static void main(String[] args) {
        Map<String, Integer> counts = new HashMap<>();
        Map<Character, List<String>> byInitial = new TreeMap<>();
        for (String word : TEXT.toLowerCase().split("\\W+")) {
            counts.put(word, counts.getOrDefault(word, 0) + 1);
            byInitial.computeIfAbsent(word.charAt(0), initial -> new ArrayList<>()).add(word);
        }
        List<Map.Entry<String, Integer>> ranking = new ArrayList<>(counts.entrySet());
        ranking.sort(
                Map.Entry.<String, Integer>comparingByValue().reversed().thenComparing(Map.Entry.comparingByKey()));
        for (Map.Entry<String, Integer> entry : ranking)
            System.out.printf("%-8s%3d %s%n", entry.getKey(), entry.getValue(), "*".repeat(entry.getValue()));
        System.out.println(byInitial);
        counts.values().removeIf(count -> count == 1);
        counts.computeIfPresent("times", (word, count) -> null);
        counts.compute("of", (word, count) -> count * 10);
        counts.putIfAbsent("it", 0);
        counts.replaceAll((word, count) -> - count);
        System.out.println(counts + " " + counts.remove("it", 3) + " " + counts.replace("it", -3, 4) + " "
                + counts.containsValue(4) + " " + counts.hashCode());
        try {
            for (String word : counts.keySet()) counts.put(word + "s", 0);
        } catch (ConcurrentModificationException e) {
            System.out.println(e);
        }
        StringTokenizer tokens = new StringTokenizer(TEXT, " ,.", true);
        System.out.println(tokens.countTokens() + " " + tokens.nextToken() + "|" + tokens.nextToken() + "|"
                + tokens.nextToken(","));
    }
}

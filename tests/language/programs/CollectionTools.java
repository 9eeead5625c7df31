import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;

/** The algorithms of Collections, and collections that refuse to change. */
public class CollectionTools {
    static void refused(Runnable change) {
        try {
            change.run();
            System.out.println("allowed");
        } catch (RuntimeException e) {
            System.out.println(e);
        }
    }

    public static void main(String[] args) {
        List<Integer> cards = new ArrayList<>();
        for (int i = 1; i <= 12; i++) cards.add(i);
        Collections.shuffle(cards, new Random(42));
        System.out.println(cards);
        Collections.rotate(cards, -4);
        Collections.swap(cards, 0, 11);
        Collections.reverse(cards);
        System.out.println(
                cards + " " + Collections.max(cards) + " " + Collections.min(cards, Collections.reverseOrder()));
        Collections.sort(cards);
        System.out.println(Collections.binarySearch(cards, 8) + " "
                + Collections.frequency(Collections.nCopies(4, "x"), "x") + " "
                + Collections.disjoint(cards, Set.of(0, 13)));
        List<Integer> view = Collections.unmodifiableList(cards);
        List<Integer> copy = List.copyOf(cards);
        cards.subList(2, 12).clear();
        System.out.println(view + " " + copy.size());
        refused(() -> view.add(1));
        refused(() -> view.iterator().remove());
        refused(() -> List.of(2, 1).sort(null));
        refused(() -> List.of(1, null));
        refused(() -> Set.of("a", "a"));
        refused(() -> Map.of(1, 2, 1, 3));
        refused(() -> Map.of(1, 2).put(3, 4));
        refused(()
                        -> Collections.unmodifiableMap(new HashMap<>(Map.of(1, 2)))
                                   .entrySet()
                                   .iterator()
                                   .next()
                                   .setValue(0));
        refused(() -> Collections.emptyList().add(1));
        System.out.println(Map.ofEntries(Map.entry("k", List.of())) + " "
                + Set.of(1, 2).equals(new TreeSet<>(List.of(2, 1))) + " " + Collections.singletonMap(1, 2));
        Map<String, Integer> identity = new IdentityHashMap<>();
        List<String> keys = new ArrayList<>();
        for (int i = 0; i < 100; i++) {
            keys.add(new String("key"));
            identity.put(keys.get(i), i);
        }
        for (int i = 0; i < 100; i += 2) identity.remove(keys.get(i));
        System.out.println(identity.size() + " " + identity.get("key") + " "
                + keys.stream().mapToInt(key -> identity.getOrDefault(key, 0)).sum());
    }
}

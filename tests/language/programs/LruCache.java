import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A cache that forgets what was used longest ago. */
public class LruCache<K, V> extends LinkedHashMap<K, V> {
    private final int capacity;

    LruCache(int capacity) {
        super(16, 0.75f, true);
        this.capacity = capacity;
    }

    @Override
    protected boolean removeEldestEntry(Map.Entry<K, V> eldest) {
        if (size() > capacity) System.out.println("evicting " + eldest);
        return size() > capacity;
    }

    public static void main(String[] args) {
        Map<Integer, String> cache = new LruCache<>(3);
        for (int page : new int[] {1, 2, 3, 1, 4, 2, 1, 5, 5}) {
            cache.computeIfAbsent(page, number -> "page " + number);
            System.out.println(cache.keySet());
        }
        cache.put(2, "again");
        System.out.println(cache);
        Set<String> seen = new LinkedHashSet<>(List.of("c", "a", "c", "b"));
        seen.remove("a");
        seen.add("a");
        System.out.println(seen);
    }
}

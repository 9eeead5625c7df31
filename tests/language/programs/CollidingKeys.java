import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Random;

/** A poor hashCode: the chains become trees, and the map still gives the right answers. */
public class CollidingKeys {
    record Plain(int id) {
        @Override
        public int hashCode() {
            return id % 3 * 64;
        }
    }

    record Ordered(int id) implements Comparable<Ordered> {
        @Override
        public int hashCode() {
            return id % 5 * 64;
        }
        public int compareTo(Ordered other) { return Integer.compare(id, other.id); }
    }

    static void churn(Map<Object, Integer> map) {
        Random random = new Random(9);
        long digest = 0;
        for (int i = 0; i < 3000; i++) {
            int id = random.nextInt(150);
            Object key = i % 3 == 0 ? new Plain(id) : i % 3 == 1 ? new Ordered(id) : (Object) (id * 64);
            digest = digest * 31 + Objects.hashCode(random.nextInt(3) == 0 ? map.remove(key) : map.put(key, i));
        }
        map.values().removeIf(value -> value % 2 == 0);
        System.out.println(digest + " " + map.size() + " " + map.hashCode() + " "
                + map.keySet().stream().allMatch(map::containsKey));
    }

    public static void main(String[] args) {
        churn(new HashMap<>());
        Map<Object, Integer> linked = new LinkedHashMap<>();
        churn(linked);
        System.out.println(linked.keySet().stream().limit(8).toList());
        Map<Plain, Integer> map = new HashMap<>();
        for (int i = 1; i <= 12; i++) {
            map.put(new Plain(3 * i), i);
            System.out.println(i + " " + map.entrySet().iterator().next().getClass().getSimpleName());
        }
    }
}

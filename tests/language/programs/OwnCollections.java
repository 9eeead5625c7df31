import java.util.AbstractList;
import java.util.AbstractMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.StreamSupport;

/** Collections made by extending the abstract ones. */
public class OwnCollections {
    static class Squares extends AbstractList<Integer> {
        public Integer get(int index) { return index * index; }

        public int size() { return 8; }
    }

    static class Environment extends AbstractMap<String, String> {
        public Set<Entry<String, String>> entrySet() { return Set.of(new SimpleEntry<>("home", "/root")); }
    }

    static class Countdown implements Iterable<Integer> {
        public Iterator<Integer> iterator() {
            return new Iterator<>() {
                int left = 3;

                public boolean hasNext() { return left > 0; }
                public Integer next() { return left--; }
            };
        }
    }

    public static void main(String[] args) {
        List<Integer> squares = new Squares();
        System.out.println(squares + " " + squares.indexOf(25) + " " + squares.subList(2, 5) + " "
                + squares.stream().mapToInt(i -> i).sum());
        Map<String, String> environment = new Environment();
        System.out.println(environment + " " + environment.get("home") + " " + environment.values() + " "
                + environment.equals(Map.of("home", "/root")));
        new Countdown().forEach(System.out::println);
        System.out.println(StreamSupport.stream(new Countdown().spliterator(), false)
                                   .map(String::valueOf)
                                   .collect(Collectors.joining("-")));
    }
}

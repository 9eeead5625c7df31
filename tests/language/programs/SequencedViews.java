import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.SequencedCollection;
import java.util.TreeSet;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

// jdks: 21 25
/** First, last and reversed, on every collection that has an order. */
public class SequencedViews {
    static void ends(SequencedCollection<Integer> numbers) {
        numbers.addAll(List.of(2, 3));
        numbers.addFirst(1);
        numbers.addLast(4);
        System.out.println(numbers.getFirst() + " " + numbers.reversed() + " " + numbers.removeLast() + " "
                + numbers.reversed().removeLast() + " " + numbers);
    }

    public static void main(String[] args) {
        ends(new ArrayList<>());
        ends(new LinkedList<>());
        ends(new ArrayDeque<>());
        ends(new LinkedHashSet<>());
        ends(new LinkedList<Integer>().reversed());
        ends(new ArrayList<Integer>().reversed());
        LinkedHashMap<String, Integer> map = new LinkedHashMap<>();
        map.put("b", 2);
        map.put("c", 3);
        map.putFirst("a", 1);
        map.putLast("b", 4);
        System.out.println(map.reversed() + " " + map.firstEntry() + " " + map.sequencedKeySet().getLast() + " "
                + map.pollLastEntry() + " " + map + " " + new TreeSet<>(map.values()).reversed());
        try {
            new ArrayList<String>().getFirst();
        } catch (NoSuchElementException e) {
            System.out.println(e);
        }
        try (ExecutorService pool = Executors.newFixedThreadPool(2)) {
            pool.execute(() -> System.out.println("done before close returns"));
        }
        System.out.println(new HashSet<>(List.of(16, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11)));
    }
}

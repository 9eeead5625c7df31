import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Random;
import java.util.TreeMap;
import java.util.TreeSet;

/** Sorted maps and their views, checked against a long run of random changes. */
public class TreeNavigation {
    public static void main(String[] args) {
        TreeMap<Integer, String> grades = new TreeMap<>(Map.of(0, "F", 60, "D", 70, "C", 80, "B", 90, "A"));
        for (int score : new int[] {59, 60, 85, 100})
            System.out.println(score + " " + grades.floorEntry(score) + " " + grades.ceilingKey(score) + " "
                    + grades.lowerKey(score) + " " + grades.higherEntry(score));
        System.out.println(grades.headMap(70) + " " + grades.tailMap(70, false) + " " + grades.subMap(60, 90) + " "
                + grades.descendingMap());
        NavigableMap<Integer, String> view = grades.descendingMap().headMap(60, false);
        System.out.println(view + " " + view.firstKey() + " " + view.higherKey(95) + " " + view.floorKey(10) + " "
                + view.pollLastEntry() + " " + grades);
        try {
            view.put(5, "?");
        } catch (IllegalArgumentException e) {
            System.out.println(e);
        }
        try {
            new TreeSet<Object>().add(new Object());
        } catch (ClassCastException e) {
            System.out.println("not comparable");
        }
        TreeSet<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        names.addAll(List.of("bob", "Alice", "BOB", "dave", "Carol"));
        System.out.println(names + " " + names.first() + " " + names.headSet("c") + " "
                + names.descendingSet().tailSet("carol") + " " + names.pollLast() + " " + names.ceiling("B"));
        Random random = new Random(7);
        TreeSet<Integer> set = new TreeSet<>();
        long sum = 0;
        for (int i = 0; i < 3000; i++) {
            int value = random.nextInt(400);
            if (!set.add(value)) set.remove(value);
            sum = sum * 31 + Objects.hashCode(set.lower(value)) + set.size();
        }
        set.removeIf(value -> value % 7 != 0);
        set.subSet(100, 300).clear();
        System.out.println(sum + " " + set);
    }
}

// jdks: 11 17 21
import java.util.*;
import java.util.concurrent.Callable;
import java.util.stream.*;

/** Empty, single, unmodifiable and immutable collections each refuse something else. */
public class FixedCollections {
    static void show(Callable<Object> step) {
        try {
            System.out.println(step.call());
        } catch (Exception e) {
            System.out.println(e instanceof IndexOutOfBoundsException ? e : e.getClass());
        }
    }

    public static void main(String[] args) {
        for (List<Integer> list : List.<List<Integer>>of(Collections.emptyList(), Collections.singletonList(1),
                     List.of(1), Collections.unmodifiableList(new LinkedList<>()),
                     Collections.synchronizedList(new ArrayList<>()))) {
            System.out.println(list + " " + (list instanceof RandomAccess) + " " + (List.copyOf(list) == list));
            show(() -> list.contains(null));
            show(() -> list.addAll(List.of()));
            show(() -> {
                Collections.sort(list);
                return "sorted";
            });
        }
        show(() -> Collections.emptyList().get(0));
        show(() -> List.of(1, 2, 3).get(3));
        show(() -> Collections.emptyMap().remove(1));
        show(() -> Collections.emptySet().remove(1));
        show(() -> Collections.emptyMap().put(1, 1));
        show(() -> Map.of(1, 2).get(null));
        show(() -> Set.of(1).contains(null));
        show(() -> Map.of().replace(1, 1));
        show(() -> Collections.unmodifiableMap(new HashMap<>()).computeIfPresent(1, (key, old) -> old));
        show(() -> Collections.synchronizedCollection(List.of()).equals(List.of()));
        show(() -> Comparator.<String>reverseOrder().reversed() == Comparator.<String>naturalOrder());

        List<Integer> growing = new ArrayList<>(List.of(1, 2));
        Stream<Integer> late = growing.stream().map(value -> value);
        growing.add(3);
        System.out.println(late.count() + " " + LongStream.builder().add(4).add(5).build().sum());
        Queue<Integer> stack = Collections.asLifoQueue(new ArrayDeque<>());
        stack.addAll(growing);
        String[] letters = {"z", "a", "c", "e"};
        System.out.println(stack + " " + Arrays.binarySearch(letters, 1, 4, "d") + " "
                + UUID.nameUUIDFromBytes("course".getBytes()));
    }
}

// jdks: 17 21
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;

/** Skip lists under several threads, and the wrappers that guard a collection. */
@SuppressWarnings({"unchecked", "rawtypes"})
public class SortedAndGuarded {
    static void attempt(Runnable step) {
        try {
            step.run();
            System.out.println("allowed");
        } catch (RuntimeException e) {
            System.out.println(e instanceof NullPointerException ? e.getClass() : e);
        }
    }

    static void tour(NavigableMap<Integer, String> map) {
        System.out.println(map + " " + map.size() + " " + map.firstEntry() + " " + map.lastKey());
        for (int key : new int[] {0, 30, 35, 99}) {
            System.out.print(map.lowerKey(key) + "/" + map.floorKey(key) + "/" + map.ceilingEntry(key) + "/"
                    + map.higherKey(key) + "/" + map.get(key) + " ");
        }
        System.out.println(map.descendingKeySet() + " " + map.values() + " " + map.navigableKeySet().headSet(30));
    }

    public static void main(String[] args) throws Exception {
        ConcurrentSkipListMap<Integer, String> scores = new ConcurrentSkipListMap<>();
        for (int key : new int[] {50, 10, 40, 20, 30, 60}) scores.put(key, "v" + key);
        tour(scores);
        tour(scores.subMap(20, false, 50, true));
        tour(scores.descendingMap().tailMap(40));
        tour(Collections.unmodifiableNavigableMap(new TreeMap<>(scores)).headMap(40, true));
        tour(Collections.synchronizedNavigableMap(new TreeMap<>(scores)).descendingMap());
        for (int key : scores.keySet()) {
            if (key == 10) scores.put(55, "seen");
            if (key == 20) scores.remove(40);
            System.out.print(key + " ");
        }
        scores.headMap(30).clear();
        System.out.println(scores.pollLastEntry() + " " + scores + " " + scores.equals(new HashMap<>(scores)));
        attempt(() -> scores.put(null, "x"));
        attempt(() -> scores.put(1, null));
        attempt(() -> scores.headMap(40).put(45, "x"));
        attempt(() -> scores.subMap(5, 1));
        attempt(() -> scores.keySet().add(1));
        attempt(() -> new ConcurrentSkipListMap<>().firstKey());

        ConcurrentSkipListMap<Integer, Integer> counts = new ConcurrentSkipListMap<>(Comparator.reverseOrder());
        ConcurrentSkipListSet<Integer> seen = new ConcurrentSkipListSet<>();
        SortedMap<Integer, Integer> locked = Collections.synchronizedSortedMap(new TreeMap<>());
        LongAccumulator largest = new LongAccumulator(Math::max, Long.MIN_VALUE);
        DoubleAdder halves = new DoubleAdder();
        ExecutorService pool = Executors.newFixedThreadPool(4);
        for (int worker = 0; worker < 4; worker++) {
            int first = worker * 1500;
            pool.execute(() -> {
                for (int i = first; i < first + 1500; i++) {
                    counts.merge(i % 5, 1, Integer::sum);
                    locked.merge(i % 3, 1, Integer::sum);
                    seen.add(i);
                    if (!seen.contains(i) || i % 2 == 1 && !seen.remove(i)) System.out.println("lost " + i);
                    largest.accumulate(i);
                    halves.add(0.5);
                }
            });
        }
        pool.shutdown();
        pool.awaitTermination(1, TimeUnit.MINUTES);
        System.out.println(counts + " " + locked + " " + seen.size() + " " + seen.tailSet(5991) + seen.pollFirst());
        System.out.println(largest.getThenReset() + " " + largest + " " + halves);

        NavigableSet<String> names = Collections.unmodifiableNavigableSet(new TreeSet<>(List.of("b", "a", "c")));
        System.out.println(names.descendingSet() + " " + names.higher("a") + names.equals(Set.of("a", "b", "c")));
        attempt(names::pollFirst);
        attempt(() -> names.headSet("c").clear());
        attempt(() -> names.removeAll(List.of()));
        SortedMap<Integer, Integer> frozen = Collections.unmodifiableSortedMap(locked);
        attempt(() -> frozen.tailMap(1).put(2, 2));
        attempt(() -> frozen.entrySet().iterator().next().setValue(0));
        attempt(() -> frozen.keySet().remove(1));
        attempt(frozen::clear);

        List list = Collections.checkedList(new ArrayList<>(List.of("a")), String.class);
        attempt(() -> list.add(1));
        attempt(() -> list.addAll(List.of("b", 2.0)));
        attempt(() -> list.listIterator().add('c'));
        attempt(() -> list.add(null));
        Map map = Collections.checkedMap(new HashMap<>(), String.class, Integer.class);
        attempt(() -> map.put(1, 1));
        attempt(() -> map.put("k", "v"));
        attempt(() -> map.putIfAbsent("k", 1));
        attempt(() -> ((Set) Collections.checkedSet(new HashSet<>(), Long.class)).add(1));
        attempt(() -> ((Queue) Collections.checkedQueue(new ArrayDeque<>(), Long.class)).offer(1));
        System.out.println(list + " " + map + " " + Collections.emptySortedSet());
    }
}

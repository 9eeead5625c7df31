import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedList;
import java.util.Map;

/** What 20,000 boxed numbers allocate in each collection, its outgrown arrays included. Run it without TLABs. */
public class CollectionFootprints {
    static final int COUNT = 20000;

    static long fill(Collection<Integer> collection) {
        long before = Runtime.getRuntime().freeMemory();
        for (int i = 0; i < COUNT; i++) {
            collection.add(i);
        }
        return before - Runtime.getRuntime().freeMemory();
    }

    static long fill(Map<Integer, Long> map) {
        long before = Runtime.getRuntime().freeMemory();
        for (int i = 0; i < COUNT; i++) {
            map.put(i, (long) i);
        }
        return before - Runtime.getRuntime().freeMemory();
    }

    public static void main(String[] args) {
        System.out.println("ArrayList " + fill(new ArrayList<Integer>()) / 1024 + "K");
        System.out.println("LinkedList " + fill(new LinkedList<Integer>()) / 1024 + "K");
        System.out.println("ArrayDeque " + fill(new ArrayDeque<Integer>()) / 1024 + "K");
        System.out.println("HashMap " + fill(new HashMap<Integer, Long>()) / 1024 + "K");
    }
}

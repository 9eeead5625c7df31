import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.Vector;

/** What making and filling a collection allocates, outgrown arrays included. It is exact under -XX:-UseTLAB. */
public class CollectionSizes {
    static final int KINDS = 11;
    static final Integer[] KEYS = new Integer[1000];

    static Object make(int kind) {
        switch (kind) {
            case 0: return new ArrayList<Integer>();
            case 1: return new LinkedList<Integer>();
            case 2: return new ArrayDeque<Integer>();
            case 3: return new Vector<Integer>();
            case 4: return new PriorityQueue<Integer>();
            case 5: return new HashSet<Integer>();
            case 6: return new LinkedHashSet<Integer>();
            case 7: return new TreeSet<Integer>();
            case 8: return new HashMap<Integer, Integer>();
            case 9: return new LinkedHashMap<Integer, Integer>();
            default: return new TreeMap<Integer, Integer>();
        }
    }

    @SuppressWarnings("unchecked")
    static long bytesFor(int kind, int count) {
        long before = Runtime.getRuntime().freeMemory();
        Object made = make(kind);
        for (int i = 0; i < count; i++) {
            if (made instanceof Map) {
                ((Map<Integer, Integer>) made).put(KEYS[i], KEYS[i]);
            } else {
                ((Collection<Integer>) made).add(KEYS[i]);
            }
        }
        return before - Runtime.getRuntime().freeMemory();
    }

    public static void main(String[] args) {
        for (int i = 0; i < KEYS.length; i++) KEYS[i] = i;
        for (int kind = 0; kind < KINDS; kind++) {
            bytesFor(kind, KEYS.length); // The first use loads classes, which allocates too.
            System.out.print(make(kind).getClass().getSimpleName());
            for (int count : new int[] {0, 1, 12, 13, 17, 100, 1000}) System.out.print(" " + bytesFor(kind, count));
            System.out.println();
        }
    }
}

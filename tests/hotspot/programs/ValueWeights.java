import java.io.*;
import java.lang.ref.*;
import java.math.*;
import java.net.*;
import java.nio.*;
import java.nio.file.*;
import java.text.*;
import java.time.*;
import java.time.format.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.concurrent.locks.*;
import java.util.regex.*;

/** The bytes of each value or small collection that programs keep by the million. */
public class ValueWeights {
    static final Object[] KEPT = new Object[400];
    static final Integer[] KEYS = {1, 2, 3};

    interface Maker {
        Object make(int index) throws Exception;
    }
    static long used() {
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
    static void weigh(String name, Maker maker) throws Exception {
        for (int i = 0; i < 20; i++) maker.make(1000);
        for (int i = 0; i < KEPT.length; i++) KEPT[i] = maker.make(1000 + i);
        long with = used();
        Arrays.fill(KEPT, null);
        System.out.println(name + ": " + Math.round((with - used()) / 8.0 / KEPT.length) * 8);
    }
    static void small(Callable<Collection<Integer>> empty) throws Exception {
        String name = empty.call().getClass().getSimpleName();
        weigh("empty " + name, i -> empty.call());
        weigh(name + " of 3", i -> { Collection<Integer> all = empty.call(); Collections.addAll(all, KEYS); return all; });
    }
    static void smallMap(Callable<Map<Object, Object>> empty) throws Exception {
        String name = empty.call().getClass().getSimpleName();
        weigh("empty " + name, i -> empty.call());
        weigh(name + " of 3", i -> { Map<Object, Object> map = empty.call(); for (Integer key : KEYS) map.put(key, key); return map; });
    }

    public static void main(String[] args) throws Exception {
        weigh("BigInteger", i -> BigInteger.valueOf(i));
        weigh("BigInteger of 1000 bits", i -> BigInteger.ONE.shiftLeft(999).add(BigInteger.valueOf(i)));
        weigh("BigDecimal", i -> new BigDecimal(i + ".25"));
        weigh("BigDecimal, a sum", i -> BigDecimal.valueOf(i, 2).add(BigDecimal.ONE));
        weigh("BigDecimal, printed", i -> { BigDecimal price = BigDecimal.valueOf(i, 2); price.toString(); return price; });
        weigh("BigDecimal of a BigInteger", i -> new BigDecimal(BigInteger.valueOf(i)));
        weigh("BigDecimal of a double", i -> new BigDecimal(i + 0.1));
        weigh("UUID", i -> UUID.randomUUID());
        weigh("UUID's string", i -> UUID.randomUUID().toString());
        weigh("Random", i -> new Random(i));
        weigh("Optional", i -> Optional.of(KEYS));
        weigh("BitSet", i -> { BitSet bits = new BitSet(); bits.set(200); return bits; });
        weigh("Date", i -> new Date(i));
        weigh("Date, printed", i -> { Date date = new Date(i); date.toString(); return date; });
        weigh("Timestamp", i -> new java.sql.Timestamp(i));
        weigh("Calendar", i -> Calendar.getInstance());
        weigh("Instant", i -> Instant.ofEpochMilli(i));
        weigh("Duration", i -> Duration.ofMillis(i));
        weigh("Period", i -> Period.ofDays(i));
        weigh("LocalDate", i -> LocalDate.ofEpochDay(i));
        weigh("LocalTime", i -> LocalTime.ofNanoOfDay(i));
        weigh("LocalDateTime", i -> LocalDateTime.of(i, 1, 1, 1, 1));
        weigh("ZonedDateTime", i -> LocalDateTime.of(i, 1, 1, 1, 1).atZone(ZoneOffset.UTC));
        weigh("DateTimeFormatter", i -> DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm"));
        weigh("DecimalFormat", i -> new DecimalFormat("#,##0.00"));
        weigh("File", i -> new File("/data/" + i));
        weigh("File, asked for its path", i -> { File file = new File("/data/" + i); file.toPath(); return file; });
        weigh("Path", i -> Paths.get("/data/" + i));
        weigh("Path, printed", i -> { Path path = Paths.get("/data/" + i); path.toString(); return path; });
        weigh("Path, resolved", i -> Paths.get("/data").resolve("a/b/c/d/e/f/g/h/" + i));
        weigh("URI", i -> new URI("http://example.org/a/" + i + "?q=1"));
        weigh("URL", i -> new URL("file:/data/" + i));
        weigh("URL of a host", i -> new URL("http://example.org/a/" + i));
        Pattern digits = Pattern.compile("(\\d+)");
        weigh("Matcher", i -> digits.matcher("12"));
        weigh("StringTokenizer", i -> new StringTokenizer("a b"));
        weigh("StringWriter", i -> new StringWriter());
        weigh("StringReader", i -> new StringReader("a"));
        weigh("ByteArrayOutputStream", i -> new ByteArrayOutputStream());
        weigh("ByteBuffer", i -> ByteBuffer.allocate(16));
        weigh("direct ByteBuffer", i -> ByteBuffer.allocateDirect(16).slice());
        weigh("WeakReference", i -> new WeakReference<>(KEYS));
        weigh("SoftReference", i -> new SoftReference<>(KEYS));
        weigh("ReferenceQueue", i -> new ReferenceQueue<>());
        weigh("AtomicReference", i -> new AtomicReference<>());
        weigh("AtomicStampedReference", i -> new AtomicStampedReference<>(KEYS, 1));
        weigh("LongAdder", i -> new LongAdder());
        weigh("StampedLock", i -> new StampedLock());
        ReentrantLock lock = new ReentrantLock();
        weigh("Condition", i -> lock.newCondition());
        weigh("CyclicBarrier", i -> new CyclicBarrier(2));
        weigh("FutureTask", i -> new FutureTask<>(() -> null));
        weigh("entry", i -> new AbstractMap.SimpleEntry<>(KEYS, KEYS));
        weigh("asList", i -> Arrays.asList(KEYS));
        weigh("singletonList", i -> Collections.singletonList(KEYS));
        weigh("singleton", i -> Collections.singleton(KEYS));
        weigh("singletonMap", i -> Collections.singletonMap(KEYS, KEYS));
        weigh("unmodifiableList", i -> Collections.unmodifiableList(new ArrayList<>()));
        weigh("synchronizedList", i -> Collections.synchronizedList(new ArrayList<>()));
        weigh("synchronizedMap", i -> Collections.synchronizedMap(new HashMap<>()));
        NavigableSet<Object> set = new TreeSet<>();
        NavigableMap<Object, Object> tree = new TreeMap<>();
        List<Object> list = new LinkedList<>();
        weigh("unmodifiableCollection", i -> Collections.unmodifiableCollection(set));
        weigh("unmodifiableSet", i -> Collections.unmodifiableSet(set));
        weigh("unmodifiableMap", i -> Collections.unmodifiableMap(tree));
        weigh("unmodifiableSortedSet", i -> Collections.unmodifiableSortedSet(set));
        weigh("unmodifiableSortedMap", i -> Collections.unmodifiableSortedMap(tree));
        weigh("synchronizedSet", i -> Collections.synchronizedSet(set));
        weigh("synchronizedList of a LinkedList", i -> Collections.synchronizedList(list));
        weigh("synchronizedSortedSet", i -> Collections.synchronizedSortedSet(set));
        weigh("synchronizedSortedMap", i -> Collections.synchronizedSortedMap(tree));
        weigh("checkedSet", i -> Collections.checkedSet(set, Object.class));
        weigh("checkedList", i -> Collections.checkedList(list, Object.class));
        weigh("checkedMap", i -> Collections.checkedMap(tree, Object.class, Object.class));
        weigh("EnumSet", i -> EnumSet.of(TimeUnit.DAYS));
        weigh("EnumMap", i -> new EnumMap<>(TimeUnit.class));
        weigh("HashMap, gone through", i -> { Map<Object, Object> map = new HashMap<>(); map.keySet(); map.values(); map.entrySet(); return map; });
        small(ArrayList::new);
        small(LinkedList::new);
        small(Vector::new);
        small(ArrayDeque::new);
        small(PriorityQueue::new);
        small(HashSet::new);
        small(LinkedHashSet::new);
        small(TreeSet::new);
        small(CopyOnWriteArraySet::new);
        small(ConcurrentLinkedQueue::new);
        small(LinkedBlockingDeque::new);
        small(ConcurrentHashMap::newKeySet);
        smallMap(HashMap::new);
        smallMap(LinkedHashMap::new);
        smallMap(TreeMap::new);
        smallMap(Hashtable::new);
        smallMap(Properties::new);
        for (int size : new int[] {11, 12, 30})
            weigh("Properties of " + size, i -> { Properties all = new Properties(); for (int key = 0; key < size; key++) all.put(key, key); return all; });
        smallMap(WeakHashMap::new);
        smallMap(IdentityHashMap::new);
        smallMap(ConcurrentHashMap::new);
    }
}

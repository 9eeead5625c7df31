// jdks: 11 17 21
import java.io.*;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.text.DecimalFormat;
import java.text.SimpleDateFormat;
import java.time.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.concurrent.locks.*;
import java.util.regex.Pattern;

/** Deep copies of the library's own classes, by writing them and reading them back. */
public class SavedCollections {
    static class Key implements Serializable {}

    static class Recent extends LinkedHashMap<String, Integer> {
        private final int most;

        Recent(int most) {
            super(4, 0.75f, true);
            this.most = most;
        }

        protected boolean removeEldestEntry(Map.Entry<String, Integer> eldest) { return size() > most; }
    }

    static class Index extends TreeMap<String, Integer> {}

    static byte[] save(Object object) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        new ObjectOutputStream(bytes).writeObject(object);
        return bytes.toByteArray();
    }

    @SuppressWarnings("unchecked")
    static <T> T copy(T object) throws Exception {
        return (T) new ObjectInputStream(new ByteArrayInputStream(save(object))).readObject();
    }

    static <M extends Map<String, Integer>> M filled(M map) {
        for (String word : "the quick brown fox jumps over a lazy dog".split(" ")) map.put(word, word.length());
        return map;
    }

    public static void main(String[] args) throws Exception {
        List<Integer> some = List.of(30, 1, 200, 17, 4);
        Stack<Integer> stack = new Stack<>();
        stack.addAll(some);
        Object[] sameBytes = {1, 2L, (short) 3, (byte) 4, 5f, 6.0, 'c', true, "text", String.class,
            new Date(86_400_000), new UUID(1, 2), new StringBuilder("sb"), new ArrayList<>(some),
            new LinkedList<>(some), stack,
            new ArrayDeque<>(some), new Vector<>(some), new PriorityQueue<>(some), new HashSet<>(some),
            new LinkedHashSet<>(some), new TreeSet<>(some), filled(new HashMap<>(1000)), new HashMap<>(),
            filled(new LinkedHashMap<>()), filled(new TreeMap<>()), filled(new Recent(3)), filled(new Index()),
            TimeUnit.DAYS};
        for (Object each : sameBytes) System.out.println(copy(each) + " " + Arrays.hashCode(save(each)));

        Properties settings = new Properties();
        settings.setProperty("key", "value");
        Object[] others = {new BigDecimal("-12.50"), BigInteger.TEN.pow(30), LocalDate.of(2020, 2, 29), Locale.US,
            LocalDateTime.of(2020, 1, 2, 3, 4), Duration.ofMinutes(90), Instant.EPOCH, new File("a/b"), some,
            Set.of(1), Map.of(1, 2), Arrays.asList(1, 2), Collections.emptyList(), Collections.singleton(1),
            Collections.singletonList(1), Collections.nCopies(2, "x"), Collections.synchronizedList(some),
            Collections.synchronizedMap(filled(new TreeMap<>())), filled(new Hashtable<>()), settings,
            filled(new TreeMap<>(Comparator.reverseOrder())), filled(new TreeMap<>(String.CASE_INSENSITIVE_ORDER)),
            filled(new TreeMap<>()).headMap("g"), filled(new ConcurrentHashMap<>()), new CopyOnWriteArrayList<>(some),
            new CopyOnWriteArraySet<>(some), new LinkedBlockingQueue<>(some), new ConcurrentLinkedQueue<>(some),
            EnumSet.of(Month.MAY), new EnumMap<>(Map.of(Month.MAY, 5)), BitSet.valueOf(new long[] {10}),
            new AtomicInteger(3), new StringBuffer("buffer"), new AbstractMap.SimpleEntry<>(1, 2),
            new ConcurrentSkipListSet<>(some), Collections.newSetFromMap(new HashMap<>())};
        for (Object each : others) System.out.println(copy(each) + " " + each.equals(copy(each)));

        Key key = new Key();
        Object[] pair = copy(new Object[] {key, new HashMap<>(Map.of(key, "rehashed")), new HashSet<>(Set.of(key)),
            new IdentityHashMap<>(Map.of(key, "by identity"))});
        System.out.println(((Map<?, ?>) pair[1]).get(pair[0]) + " " + ((Map<?, ?>) pair[1]).get(key) + " "
                + ((Set<?>) pair[2]).contains(pair[0]) + " " + ((Map<?, ?>) pair[3]).get(pair[0]));

        List<Object> loop = new ArrayList<>();
        loop.add(loop);
        loop = copy(loop);
        System.out.println(loop.get(0) == loop);
        for (Collection<Integer> empty : List.<Collection<Integer>>of(
                new ArrayList<>(), new ArrayDeque<>(), new PriorityQueue<>(), new HashSet<>(), new TreeSet<>())) {
            Collection<Integer> grown = copy(empty);
            grown.addAll(some);
            System.out.println(grown);
        }
        System.out.println(copy(new Random(1)).nextInt() + " " + copy(Pattern.compile("a+")).matcher("aa").matches());
        System.out.println(copy(new SimpleDateFormat("yyyy")).format(new Date(0)));
        System.out.println(copy(new DecimalFormat("#,##0.0")).format(1234.56));
        ReentrantLock lock = new ReentrantLock();
        lock.lock();
        System.out.println(copy(lock).isLocked() + " " + copy(new ReentrantReadWriteLock()).readLock().tryLock());
        try {
            save(Optional.of(1));
        } catch (NotSerializableException e) {
            System.out.println(e);
        }
    }
}

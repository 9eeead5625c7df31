package java.util.concurrent;

import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.util.AbstractSet;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Enumeration;
import java.util.Iterator;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.DoubleBinaryOperator;
import java.util.function.Function;
import java.util.function.IntBinaryOperator;
import java.util.function.LongBinaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import jvmlab.util.AtomicMap;
import jvmlab.util.SerialForms;
import jvmlab.util.Snapshot;

/**
 * A hash table that many threads may use. Writers take turns; readers and iterators take no lock. That is safe because
 * a change never breaks a chain that a reader may be on: when the table doubles, nodes that would need new links are
 * copied, and the old table is left whole.
 */
@SuppressWarnings("unchecked")
public class ConcurrentHashMap<K, V> extends AtomicMap<K, V> implements ConcurrentMap<K, V>, Serializable {
    private transient volatile Node<K, V>[] table;
    private transient volatile long count;
    private final int firstBuckets;
    /** The JDK's map counts and resizes without a lock. These only give it its true size. */
    private transient long counters, resizing, views;

    static final class Node<K, V> {
        final int hash;
        final K key;
        volatile V val;
        volatile Node<K, V> next;

        Node(int hash, K key, V val, Node<K, V> next) {
            this.hash = hash;
            this.key = key;
            this.val = val;
            this.next = next;
        }
    }

    public ConcurrentHashMap() { firstBuckets = 16; }

    public ConcurrentHashMap(int capacity) { this(capacity, 0.75f); }

    public ConcurrentHashMap(int capacity, float loadFactor) { this(capacity, loadFactor, 1); }

    public ConcurrentHashMap(int capacity, float loadFactor, int writers) {
        if (capacity < 0 || !(loadFactor > 0) || writers <= 0) throw new IllegalArgumentException();
        int needed = (int) Math.min(1 + Math.max(capacity, writers) / loadFactor, 1 << 30);
        firstBuckets = Integer.highestOneBit(2 * needed - 1);
    }

    public ConcurrentHashMap(Map<? extends K, ? extends V> source) {
        this();
        putAll(source);
    }

    private static int spread(Object key) {
        int code = key.hashCode();
        return code ^ (code >>> 16);
    }

    private Node<K, V> find(Object key) {
        int hash = spread(key);
        Node<K, V>[] buckets = table;
        Node<K, V> node = buckets == null ? null : buckets[hash & (buckets.length - 1)];
        while (node != null && !(node.hash == hash && key.equals(node.key))) node = node.next;
        return node;
    }

    public int size() { return (int) count; }

    public long mappingCount() { return count; }

    public boolean containsKey(Object key) { return find(key) != null; }

    public boolean contains(Object value) { return containsValue(value); }

    public V get(Object key) {
        Node<K, V> node = find(key);
        return node == null ? null : node.val;
    }

    public synchronized V put(K key, V value) {
        Objects.requireNonNull(value);
        Node<K, V> present = find(key);
        if (present != null) {
            V old = present.val;
            present.val = value;
            return old;
        }
        if (table == null) table = (Node<K, V>[]) new Node<?, ?>[ firstBuckets ];
        Node<K, V> added = new Node<>(spread(key), key, value, null);
        relink(added.hash, null, added);
        if (++count >= table.length - table.length / 4) doubleTable();
        return null;
    }

    /** Makes the link that leads to one node, or to the end of the chain, lead to another. */
    private void relink(int hash, Node<K, V> old, Node<K, V> replacement) {
        int bucket = hash & (table.length - 1);
        Node<K, V> previous = table[bucket];
        if (previous == old) {
            table[bucket] = replacement;
            return;
        }
        while (previous.next != old) previous = previous.next;
        previous.next = replacement;
    }

    /** The tail of a chain whose nodes all go to one bucket moves as it is. The nodes before it are copied. */
    private void doubleTable() {
        Node<K, V>[] larger = (Node<K, V>[]) new Node<?, ?>[ table.length * 2 ];
        int mask = larger.length - 1;
        for (Node<K, V> first : table) {
            if (first == null) continue;
            Node<K, V> tail = first;
            for (Node<K, V> node = first; node != null; node = node.next) {
                if ((node.hash & mask) != (tail.hash & mask)) tail = node;
            }
            larger[tail.hash & mask] = tail;
            for (Node<K, V> node = first; node != tail; node = node.next)
                larger[node.hash & mask] = new Node<>(node.hash, node.key, node.val, larger[node.hash & mask]);
        }
        table = larger;
    }

    public synchronized V remove(Object key) {
        Node<K, V> node = find(key);
        if (node == null) return null;
        relink(node.hash, node, node.next);
        count--;
        return node.val;
    }

    public synchronized void clear() {
        if (table != null) Arrays.fill(table, null);
        count = 0;
    }

    /** The threshold is for going parallel, which nothing here does. */
    public void forEach(long parallelismThreshold, BiConsumer<? super K, ? super V> action) { forEach(action); }

    public void forEachKey(long parallelismThreshold, Consumer<? super K> action) { keySet().forEach(action); }

    public void forEachValue(long parallelismThreshold, Consumer<? super V> action) { values().forEach(action); }

    public V reduceValues(long parallelismThreshold, BiFunction<? super V, ? super V, ? extends V> combine) {
        return values().stream().reduce(combine::apply).orElse(null);
    }

    public void forEachEntry(long threshold, Consumer<? super Entry<K, V>> action) { entrySet().forEach(action); }

    private static <E, U> Stream<U> results(Collection<E> source, Function<? super E, ? extends U> function) {
        return source.stream().<U>map(function).filter(Objects::nonNull);
    }

    public <U> U search(long threshold, BiFunction<? super K, ? super V, ? extends U> test) {
        return searchEntries(threshold, entry -> test.apply(entry.getKey(), entry.getValue()));
    }

    public <U> U reduce(
            long threshold, BiFunction<? super K, ? super V, ? extends U> function,
            BiFunction<? super U, ? super U, ? extends U> combine) {
        return reduceEntries(threshold, entry -> function.apply(entry.getKey(), entry.getValue()), combine);
    }

    public K reduceKeys(long threshold, BiFunction<? super K, ? super K, ? extends K> combine) {
        return reduceKeys(threshold, key -> key, combine);
    }

    public <U> U searchKeys(long threshold, Function<? super K, ? extends U> test) {
        return results(keySet(), test).findFirst().orElse(null);
    }

    public <U> U reduceKeys(
            long threshold, Function<? super K, ? extends U> function,
            BiFunction<? super U, ? super U, ? extends U> combine) {
        Stream<U> results = results(keySet(), function);
        return results.reduce(combine::apply).orElse(null);
    }

    public <U> U searchValues(long threshold, Function<? super V, ? extends U> test) {
        return results(values(), test).findFirst().orElse(null);
    }

    public <U> U reduceValues(
            long threshold, Function<? super V, ? extends U> function,
            BiFunction<? super U, ? super U, ? extends U> combine) {
        Stream<U> results = results(values(), function);
        return results.reduce(combine::apply).orElse(null);
    }

    public <U> U searchEntries(long threshold, Function<Entry<K, V>, ? extends U> test) {
        return results(entrySet(), test).findFirst().orElse(null);
    }

    public <U> U reduceEntries(
            long threshold, Function<Entry<K, V>, ? extends U> function,
            BiFunction<? super U, ? super U, ? extends U> combine) {
        Stream<U> results = results(entrySet(), function);
        return results.reduce(combine::apply).orElse(null);
    }

    public int reduceValuesToInt(
            long threshold, ToIntFunction<? super V> function, int start, IntBinaryOperator combine) {
        return values().stream().mapToInt(function).reduce(start, combine);
    }

    public long reduceValuesToLong(
            long threshold, ToLongFunction<? super V> function, long start, LongBinaryOperator combine) {
        return values().stream().mapToLong(function).reduce(start, combine);
    }

    public double reduceValuesToDouble(
            long threshold, ToDoubleFunction<? super V> function, double start, DoubleBinaryOperator combine) {
        return values().stream().mapToDouble(function).reduce(start, combine);
    }

    public Enumeration<K> keys() { return Collections.enumeration(keySet()); }

    public Enumeration<V> elements() { return Collections.enumeration(values()); }

    public KeySetView<K, V> keySet() { return new KeySetView<>(this, null); }

    public KeySetView<K, V> keySet(V valueForNewKeys) {
        return new KeySetView<>(this, Objects.requireNonNull(valueForNewKeys));
    }

    public static <K> KeySetView<K, Boolean> newKeySet() {
        return new ConcurrentHashMap<K, Boolean>().keySet(Boolean.TRUE);
    }

    public static <K> KeySetView<K, Boolean> newKeySet(int capacity) {
        return new ConcurrentHashMap<K, Boolean>(capacity).keySet(Boolean.TRUE);
    }

    private Iterator<K> keyIterator() { return super.keySet().iterator(); }

    public Set<Entry<K, V>> entrySet() {
        return new AbstractSet<Entry<K, V>>() {
            public int size() { return ConcurrentHashMap.this.size(); }
            public Iterator<Entry<K, V>> iterator() { return new EntryIterator(); }
        };
    }

    /** Sees every entry that is there throughout, and may or may not see those that come and go. */
    private final class EntryIterator implements Iterator<Entry<K, V>> {
        private final Node<K, V>[] buckets = table;
        private int bucket;
        private Node<K, V> upcoming;
        private K lastKey;

        public boolean hasNext() {
            while (upcoming == null && buckets != null && bucket < buckets.length) upcoming = buckets[bucket++];
            return upcoming != null;
        }

        public Entry<K, V> next() {
            if (!hasNext()) throw new NoSuchElementException();
            Node<K, V> node = upcoming;
            upcoming = node.next;
            lastKey = node.key;
            return new Snapshot.WriteThrough<>(ConcurrentHashMap.this, node.key, node.val);
        }

        public void remove() {
            if (lastKey == null) throw new IllegalStateException();
            ConcurrentHashMap.this.remove(lastKey);
            lastKey = null;
        }
    }

    /** The keys. They can be added to only if the view has a value to give them. */
    public static class KeySetView<K, V> extends AbstractSet<K> implements Set<K>, Serializable {
        private final ConcurrentHashMap<K, V> map;
        private final V value;

        KeySetView(ConcurrentHashMap<K, V> map, V value) {
            this.map = map;
            this.value = value;
        }

        public int size() { return map.size(); }

        public Iterator<K> iterator() { return map.keyIterator(); }

        public boolean contains(Object key) { return map.containsKey(key); }

        public boolean remove(Object key) { return map.remove(key) != null; }

        public boolean add(K key) {
            if (value == null) throw new UnsupportedOperationException();
            return map.putIfAbsent(key, value) == null;
        }
    }

    private synchronized void writeObject(ObjectOutputStream out) throws IOException {
        out.defaultWriteObject();
        SerialForms.writeEntries(out, this);
    }

    private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
        in.defaultReadObject();
        SerialForms.readEntries(in, SerialForms.readSize(in), this::put);
    }
}

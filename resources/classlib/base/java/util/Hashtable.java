package java.util;

import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.util.function.BiFunction;
import java.util.function.Function;
import jvmlab.util.SerialForms;

/**
 * A synchronized hash table that refuses nulls. It starts with 11 buckets and grows to twice as many and one more.
 * New entries go to the front of their chain, and iteration starts at the last bucket.
 */
@SuppressWarnings("unchecked")
public class Hashtable<K, V> extends Dictionary<K, V> implements Map<K, V>, Cloneable, Serializable {
    /** The table of a Properties that has none yet. Nothing is ever put in it. */
    private static final Entry<?, ?>[] NO_BUCKETS = new Entry<?, ?>[ 1 ];

    private transient Entry<K, V>[] table;
    /** How many entries it takes before it grows. */
    private transient int threshold;
    private transient int count;
    private final float loadFactor;
    private transient int modCount;
    private transient Set<K> keySet;
    private transient Set<Map.Entry<K, V>> entrySet;
    private transient Collection<V> values;

    private static final class Entry<K, V> extends HashMap.Node<K, V> {
        Entry(K key, V value) { super(key.hashCode(), key, value); }
    }

    public Hashtable() { this(11); }

    public Hashtable(int capacity) { this(capacity, HashMap.DEFAULT_LOAD_FACTOR); }

    public Hashtable(int capacity, float loadFactor) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal Capacity: " + capacity);
        if (!(loadFactor > 0)) throw new IllegalArgumentException("Illegal Load: " + loadFactor);
        this.loadFactor = loadFactor;
        makeTable(Math.max(capacity, 1));
    }

    Hashtable(boolean startsWithTable) {
        loadFactor = HashMap.DEFAULT_LOAD_FACTOR;
        table = (Entry<K, V>[]) NO_BUCKETS;
        if (startsWithTable) makeTable(11);
    }

    public Hashtable(Map<? extends K, ? extends V> source) {
        this(Math.max(2 * source.size(), 11));
        putAll(source);
    }

    private void makeTable(int length) {
        table = (Entry<K, V>[]) new Entry<?, ?>[ length ];
        threshold = (int) (length * loadFactor);
    }

    /** Whether it grows as a ConcurrentHashMap does, and has its entries in the exact reverse of that one's order. */
    boolean mirrorsConcurrentMap() { return false; }

    private int bucketOf(int hash) {
        return ((mirrorsConcurrentMap() ? hash ^ hash >>> 16 : hash) & Integer.MAX_VALUE) % table.length;
    }

    private HashMap.Node<K, V> find(Object key) {
        int hash = key.hashCode();
        HashMap.Node<K, V> entry = table[bucketOf(hash)];
        while (entry != null && !(entry.hash == hash && entry.key.equals(key))) entry = entry.next;
        return entry;
    }

    private void link(HashMap.Node<K, V> entry) {
        int bucket = bucketOf(entry.hash);
        entry.next = table[bucket];
        table[bucket] = (Entry<K, V>) entry;
    }

    protected void rehash() {
        Entry<K, V>[] old = table;
        makeTable(old.length * 2 + 1);
        for (int bucket = old.length - 1; bucket >= 0; bucket--) linkAll(old[bucket]);
    }

    /** The newest entries of a chain move in one piece, as far as they go to one bucket. The rest move singly. */
    private void doubleTable() {
        Entry<K, V>[] old = table;
        makeTable(2 * old.length);
        for (Entry<K, V> first : old) {
            if (first == null) continue;
            int bucket = bucketOf(first.hash);
            HashMap.Node<K, V> last = first;
            while (last.next != null && bucketOf(last.next.hash) == bucket) last = last.next;
            linkAll(last.next);
            last.next = table[bucket];
            table[bucket] = first;
        }
    }

    private void linkAll(HashMap.Node<K, V> entry) {
        while (entry != null) {
            HashMap.Node<K, V> rest = entry.next;
            link(entry);
            entry = rest;
        }
    }

    public synchronized int size() { return count; }

    public boolean isEmpty() { return size() == 0; }

    public synchronized boolean containsKey(Object key) { return find(key) != null; }

    public synchronized boolean contains(Object value) { return values().contains(Objects.requireNonNull(value)); }

    public boolean containsValue(Object value) { return contains(value); }

    public synchronized V get(Object key) {
        HashMap.Node<K, V> entry = find(key);
        return entry == null ? null : entry.value;
    }

    public synchronized V put(K key, V value) {
        Objects.requireNonNull(value);
        HashMap.Node<K, V> entry = find(key);
        if (entry != null) return entry.setValue(value);
        if (table == NO_BUCKETS) makeTable(16);
        if (count >= threshold && !mirrorsConcurrentMap()) rehash();
        link(new Entry<K, V>(key, value));
        count++;
        modCount++;
        if (count >= threshold && mirrorsConcurrentMap()) doubleTable();
        return null;
    }

    public synchronized V remove(Object key) {
        HashMap.Node<K, V> entry = find(key);
        if (entry == null) return null;
        HashMap.Node<K, V> previous = table[bucketOf(entry.hash)];
        if (previous == entry) {
            table[bucketOf(entry.hash)] = (Entry<K, V>) entry.next;
        } else {
            while (previous.next != entry) previous = previous.next;
            previous.next = entry.next;
        }
        count--;
        modCount++;
        return entry.value;
    }

    public synchronized void putAll(Map<? extends K, ? extends V> others) {
        for (Map.Entry<? extends K, ? extends V> entry : others.entrySet()) put(entry.getKey(), entry.getValue());
    }

    public synchronized void clear() {
        Arrays.fill(table, null);
        count = 0;
        modCount++;
    }

    public synchronized V putIfAbsent(K key, V value) { return Map.super.putIfAbsent(key, value); }

    public synchronized V computeIfAbsent(K key, Function<? super K, ? extends V> make) {
        return Map.super.computeIfAbsent(key, make);
    }

    public synchronized V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> change) {
        return Map.super.computeIfPresent(key, change);
    }

    public synchronized V compute(K key, BiFunction<? super K, ? super V, ? extends V> change) {
        return Map.super.compute(key, change);
    }

    public synchronized V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> combine) {
        return Map.super.merge(key, value, combine);
    }

    public synchronized Enumeration<K> keys() { return Collections.enumeration(new ArrayList<K>(keySet())); }

    public synchronized Enumeration<V> elements() { return Collections.enumeration(new ArrayList<V>(values())); }

    public Set<K> keySet() { return keySet != null ? keySet : (keySet = new MapViews.Keys<K, V>(this)); }

    public Collection<V> values() { return values != null ? values : (values = new MapViews.Values<K, V>(this)); }

    private HashMap.Node<K, V> firstBelow(int bucket) {
        while (--bucket >= 0) {
            if (table[bucket] != null) return table[bucket];
        }
        return null;
    }

    public Set<Map.Entry<K, V>> entrySet() {
        if (entrySet != null) return entrySet;
        return entrySet = new MapViews.Entries<K, V>() {
            Map<K, V> map() { return Hashtable.this; }
            public Iterator<Map.Entry<K, V>> iterator() { return new EntryIterator(); }
        };
    }

    private final class EntryIterator extends NodeIterator<K, V, HashMap.Node<K, V>> {
        EntryIterator() { super(firstBelow(table.length), modCount); }

        HashMap.Node<K, V> after(HashMap.Node<K, V> entry) {
            return entry.next != null ? entry.next : firstBelow(bucketOf(entry.hash));
        }

        int modCount() { return modCount; }

        void delete(HashMap.Node<K, V> entry) { Hashtable.this.remove(entry.key); }
    }

    public synchronized Object clone() { return new Hashtable<K, V>(this); }

    public synchronized boolean equals(Object other) {
        return other instanceof Map && entrySet().equals(((Map<?, ?>) other).entrySet());
    }

    public synchronized int hashCode() { return entrySet().hashCode(); }

    public synchronized String toString() { return MapViews.describe(this); }

    private synchronized void writeObject(ObjectOutputStream out) throws IOException {
        out.defaultWriteObject();
        out.writeInt(table.length);
        SerialForms.writeEntries(out, this);
    }

    private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
        in.defaultReadObject();
        int written = in.readInt();
        int size = SerialForms.readSize(in);
        // The new table has a little room to grow, and an odd length, but is no longer than the old one.
        int length = (int) ((size + size / 20) / loadFactor) + 3;
        if (length > size && length % 2 == 0) length--;
        length = Math.min(length, Math.max(written, (int) (size / loadFactor) + 1));
        makeTable(mirrorsConcurrentMap() ? Integer.highestOneBit(2 * length - 1) : length);
        Deque<Entry<K, V>> entries = new ArrayDeque<>();
        SerialForms.<K, V>readEntries(in, size, (key, value) -> entries.push(new Entry<>(key, value)));
        for (Entry<K, V> entry : entries) link(entry);
        count = size;
    }
}

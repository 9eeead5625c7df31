package java.util.concurrent;

import java.io.Serializable;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.Map;
import java.util.NavigableSet;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.BiFunction;
import java.util.function.Function;

/** A sorted map that many threads may use. The whole map and each of its parts are ranges of one SkipList. */
public class ConcurrentSkipListMap<K, V>
        extends AbstractMap<K, V> implements ConcurrentNavigableMap<K, V>, Cloneable, Serializable {
    private final SkipList<K, V> list;
    /** In the list's own order. Null is no limit. */
    private final Limit<K> low;
    private final Limit<K> high;
    private final boolean descending;

    private static final class Limit<K> implements Serializable {
        final K key;
        final boolean inclusive;

        Limit(K key, boolean inclusive) {
            this.key = Objects.requireNonNull(key);
            this.inclusive = inclusive;
        }
    }

    private ConcurrentSkipListMap(SkipList<K, V> list, Limit<K> low, Limit<K> high, boolean descending) {
        this.list = list;
        this.low = low;
        this.high = high;
        this.descending = descending;
    }

    public ConcurrentSkipListMap() { this((Comparator<K>) null); }

    public ConcurrentSkipListMap(Comparator<? super K> order) { this(new SkipList<K, V>(order), null, null, false); }

    public ConcurrentSkipListMap(Map<? extends K, ? extends V> source) {
        this();
        putAll(source);
    }

    public ConcurrentSkipListMap(SortedMap<K, ? extends V> source) {
        this(source.comparator());
        putAll(source);
    }

    private boolean beyond(Object key, boolean upper, boolean mayTouch) {
        Limit<K> limit = upper ? high : low;
        if (limit == null) return false;
        int side = list.compare(key, limit.key);
        return side == 0 ? !limit.inclusive && !mayTouch : (side > 0) == upper;
    }

    private boolean holds(Object key) { return !beyond(key, true, false) && !beyond(key, false, false); }

    /** A copy of the nearest entry, in this map's order. With no key, the search starts from outside the range. */
    private Entry<K, V> search(K key, boolean after, boolean inclusive) {
        boolean upwards = after != descending;
        if (key == null || beyond(key, !upwards, false)) {
            Limit<K> start = upwards ? low : high;
            key = start == null ? null : start.key;
            inclusive = start == null || start.inclusive;
        }
        while (true) {
            SkipList.Node<K, V> node = list.nearest(key, upwards, inclusive);
            if (node == null || !holds(node.key)) return null;
            V value = node.value;
            if (value != null) return new SimpleImmutableEntry<K, V>(node.key, value);
            // Another thread is removing it.
            key = node.key;
            inclusive = false;
        }
    }

    private Entry<K, V> poll(boolean first) {
        synchronized (list) {
            Entry<K, V> entry = search(null, first, true);
            if (entry != null) list.remove(entry.getKey());
            return entry;
        }
    }

    static <K> K keyOrNull(Entry<K, ?> entry) { return entry == null ? null : entry.getKey(); }

    private K requiredKey(Entry<K, V> entry) {
        if (entry == null) throw new NoSuchElementException();
        return entry.getKey();
    }

    private ConcurrentSkipListMap<K, V> cut(K key, boolean inclusive, boolean atEnd) {
        Limit<K> limit = new Limit<K>(key, inclusive);
        if (beyond(key, true, !inclusive) || beyond(key, false, !inclusive))
            throw new IllegalArgumentException("key out of range");
        boolean upper = atEnd != descending;
        return new ConcurrentSkipListMap<K, V>(list, upper ? low : limit, upper ? limit : high, descending);
    }

    public int size() {
        if (low == null && high == null) return list.size();
        int count = 0;
        for (Iterator<?> each = new Cursor(); each.hasNext(); each.next()) count++;
        return count;
    }

    public V put(K key, V value) {
        if (!holds(key)) throw new IllegalArgumentException("key out of range");
        return list.put(key, value);
    }

    public void clear() {
        while (pollFirstEntry() != null) continue;
    }

    public void replaceAll(BiFunction<? super K, ? super V, ? extends V> change) {
        for (K key : keySet()) computeIfPresent(key, change.andThen(Objects::requireNonNull));
    }

    public ConcurrentNavigableMap<K, V> subMap(K from, boolean fromInclusive, K to, boolean toInclusive) {
        if (list.compare(descending ? to : from, descending ? from : to) > 0)
            throw new IllegalArgumentException("inconsistent range");
        return cut(from, fromInclusive, false).cut(to, toInclusive, true);
    }

    public boolean isEmpty() { return firstEntry() == null; }

    public boolean containsKey(Object key) { return get(key) != null; }

    public V get(Object key) { return holds(key) ? list.get(key) : null; }

    public V remove(Object key) { return holds(key) ? list.remove(key) : null; }

    public Comparator<? super K> comparator() {
        return descending ? Collections.reverseOrder(list.comparator) : list.comparator;
    }

    public Entry<K, V> firstEntry() { return search(null, true, true); }

    public Entry<K, V> lastEntry() { return search(null, false, true); }

    public Entry<K, V> pollFirstEntry() { return poll(true); }

    public Entry<K, V> pollLastEntry() { return poll(false); }

    public K firstKey() { return requiredKey(firstEntry()); }

    public K lastKey() { return requiredKey(lastEntry()); }

    public Entry<K, V> lowerEntry(K key) { return search(Objects.requireNonNull(key), false, false); }

    public Entry<K, V> floorEntry(K key) { return search(Objects.requireNonNull(key), false, true); }

    public Entry<K, V> ceilingEntry(K key) { return search(Objects.requireNonNull(key), true, true); }

    public Entry<K, V> higherEntry(K key) { return search(Objects.requireNonNull(key), true, false); }

    public K lowerKey(K key) { return keyOrNull(lowerEntry(key)); }

    public K floorKey(K key) { return keyOrNull(floorEntry(key)); }

    public K ceilingKey(K key) { return keyOrNull(ceilingEntry(key)); }

    public K higherKey(K key) { return keyOrNull(higherEntry(key)); }

    public ConcurrentNavigableMap<K, V> headMap(K to, boolean inclusive) { return cut(to, inclusive, true); }

    public ConcurrentNavigableMap<K, V> tailMap(K from, boolean inclusive) { return cut(from, inclusive, false); }

    public ConcurrentNavigableMap<K, V> subMap(K from, K to) { return subMap(from, true, to, false); }

    public ConcurrentNavigableMap<K, V> headMap(K to) { return headMap(to, false); }

    public ConcurrentNavigableMap<K, V> tailMap(K from) { return tailMap(from, true); }

    public ConcurrentNavigableMap<K, V> descendingMap() {
        return new ConcurrentSkipListMap<K, V>(list, low, high, !descending);
    }

    public NavigableSet<K> keySet() { return navigableKeySet(); }

    public NavigableSet<K> navigableKeySet() { return new ConcurrentSkipListSet<K>(this, false); }

    public NavigableSet<K> descendingKeySet() { return descendingMap().navigableKeySet(); }

    public ConcurrentSkipListMap<K, V> clone() { return new ConcurrentSkipListMap<K, V>(this); }

    // The compound operations lock the list, which all the parts of a map share.

    public boolean remove(Object key, Object value) {
        synchronized (list) { return super.remove(key, value); }
    }

    public V putIfAbsent(K key, V value) {
        synchronized (list) { return super.putIfAbsent(key, value); }
    }

    public V replace(K key, V value) {
        synchronized (list) { return super.replace(key, value); }
    }

    public boolean replace(K key, V old, V value) {
        synchronized (list) { return super.replace(key, old, value); }
    }

    public V getOrDefault(Object key, V fallback) {
        synchronized (list) { return super.getOrDefault(key, fallback); }
    }

    public V computeIfAbsent(K key, Function<? super K, ? extends V> make) {
        synchronized (list) { return super.computeIfAbsent(key, make); }
    }

    public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> change) {
        synchronized (list) { return super.computeIfPresent(key, change); }
    }

    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> change) {
        synchronized (list) { return super.compute(key, change); }
    }

    public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> combine) {
        synchronized (list) { return super.merge(key, value, combine); }
    }

    public Set<Entry<K, V>> entrySet() {
        return new AbstractSet<Entry<K, V>>() {
            public int size() { return ConcurrentSkipListMap.this.size(); }
            public Iterator<Entry<K, V>> iterator() { return new Cursor(); }
        };
    }

    /** It keeps one entry ahead, and sees what other threads do beyond that. */
    private final class Cursor implements Iterator<Entry<K, V>> {
        private Entry<K, V> coming = firstEntry();
        private K removable;

        public boolean hasNext() { return coming != null; }

        public Entry<K, V> next() {
            Entry<K, V> entry = coming;
            removable = requiredKey(entry);
            coming = higherEntry(removable);
            return entry;
        }

        public void remove() {
            if (removable == null) throw new IllegalStateException();
            list.remove(removable);
            removable = null;
        }
    }
}

package java.util;

/** All of a navigable map's searches are one of two: for an end, or for the nearest key on one side. */
abstract class OrderedMap<K, V> extends AbstractMap<K, V> implements NavigableMap<K, V> {
    abstract TreeMap.Entry<K, V> end(boolean last);
    abstract TreeMap.Entry<K, V> nearest(K key, boolean above, boolean inclusive);
    /** The same map as a range, which can then be narrowed or turned round. */
    abstract TreeRange<K, V> asRange();

    private Entry<K, V> snapshot(Entry<K, V> entry) {
        return entry == null ? null : new SimpleImmutableEntry<K, V>(entry);
    }

    static <K> K keyOrNull(Entry<K, ?> entry) { return entry == null ? null : entry.getKey(); }

    private K requiredKey(Entry<K, V> entry) {
        if (entry == null) throw new NoSuchElementException();
        return entry.getKey();
    }

    public boolean isEmpty() { return end(false) == null; }

    public K firstKey() { return requiredKey(end(false)); }

    public K lastKey() { return requiredKey(end(true)); }

    public Entry<K, V> firstEntry() { return snapshot(end(false)); }

    public Entry<K, V> lastEntry() { return snapshot(end(true)); }

    public Entry<K, V> lowerEntry(K key) { return snapshot(nearest(key, false, false)); }

    public Entry<K, V> floorEntry(K key) { return snapshot(nearest(key, false, true)); }

    public Entry<K, V> ceilingEntry(K key) { return snapshot(nearest(key, true, true)); }

    public Entry<K, V> higherEntry(K key) { return snapshot(nearest(key, true, false)); }

    public K lowerKey(K key) { return keyOrNull(nearest(key, false, false)); }

    public K floorKey(K key) { return keyOrNull(nearest(key, false, true)); }

    public K ceilingKey(K key) { return keyOrNull(nearest(key, true, true)); }

    public K higherKey(K key) { return keyOrNull(nearest(key, true, false)); }

    public Set<K> keySet() { return navigableKeySet(); }

    public NavigableSet<K> navigableKeySet() { return new TreeSet.KeySet<K>(this); }

    public NavigableSet<K> descendingKeySet() { return descendingMap().navigableKeySet(); }

    public NavigableMap<K, V> descendingMap() { return asRange().turned(); }

    public NavigableMap<K, V> headMap(K to, boolean inclusive) { return asRange().cut(to, inclusive, true); }

    public NavigableMap<K, V> tailMap(K from, boolean inclusive) { return asRange().cut(from, inclusive, false); }

    public NavigableMap<K, V> subMap(K from, boolean fromInclusive, K to, boolean toInclusive) {
        if (Sorting.compare(from, to, comparator()) > 0) throw new IllegalArgumentException("fromKey > toKey");
        return asRange().cut(from, fromInclusive, false).cut(to, toInclusive, true);
    }

    public SortedMap<K, V> headMap(K to) { return headMap(to, false); }

    public SortedMap<K, V> tailMap(K from) { return tailMap(from, true); }

    public SortedMap<K, V> subMap(K from, K to) { return subMap(from, true, to, false); }
}

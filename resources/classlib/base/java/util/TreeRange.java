package java.util;

import java.io.Serializable;

/** A view of the part of a TreeMap between two keys, in either direction. */
@SuppressWarnings("unchecked")
final class TreeRange<K, V> extends OrderedMap<K, V> implements Serializable {
    private final TreeMap<K, V> tree;
    /** In the tree's own order. Null is no limit. */
    private final Limit<K> low;
    private final Limit<K> high;
    private final boolean descending;

    private static final class Limit<K> implements Serializable {
        final K key;
        final boolean inclusive;

        Limit(K key, boolean inclusive) {
            this.key = key;
            this.inclusive = inclusive;
        }
    }

    TreeRange(TreeMap<K, V> tree) { this(tree, null, null, false); }

    private TreeRange(TreeMap<K, V> tree, Limit<K> low, Limit<K> high, boolean descending) {
        this.tree = tree;
        this.low = low;
        this.high = high;
        this.descending = descending;
    }

    TreeRange<K, V> asRange() { return this; }

    TreeRange<K, V> turned() { return new TreeRange<K, V>(tree, low, high, !descending); }

    TreeRange<K, V> cut(K key, boolean inclusive, boolean atEnd) {
        if (beyond(key, true, !inclusive) || beyond(key, false, !inclusive))
            throw new IllegalArgumentException((atEnd ? "toKey" : "fromKey") + " out of range");
        Limit<K> limit = new Limit<K>(key, inclusive);
        boolean upper = atEnd != descending;
        return new TreeRange<K, V>(tree, upper ? low : limit, upper ? limit : high, descending);
    }

    private boolean beyond(Object key, boolean upper, boolean mayTouch) {
        Limit<K> limit = upper ? high : low;
        if (limit == null) return false;
        int side = Sorting.compare(key, limit.key, tree.comparator());
        return side == 0 ? !limit.inclusive && !mayTouch : (side > 0) == upper;
    }

    private boolean holds(Object key) { return !beyond(key, true, false) && !beyond(key, false, false); }

    private TreeMap.Entry<K, V> ifHeld(TreeMap.Entry<K, V> entry) {
        return entry != null && holds(entry.key) ? entry : null;
    }

    TreeMap.Entry<K, V> end(boolean last) {
        boolean upper = last != descending;
        Limit<K> limit = upper ? high : low;
        return ifHeld(limit == null ? tree.end(upper) : tree.nearest(limit.key, !upper, limit.inclusive));
    }

    TreeMap.Entry<K, V> nearest(K key, boolean above, boolean inclusive) {
        boolean upwards = above != descending;
        return beyond(key, !upwards, false) ? end(!above) : ifHeld(tree.nearest(key, upwards, inclusive));
    }

    public Comparator<? super K> comparator() {
        return descending ? Collections.reverseOrder(tree.comparator()) : tree.comparator();
    }

    public int size() {
        if (low == null && high == null) return tree.size();
        int count = 0;
        for (Iterator<?> each = iterator(); each.hasNext(); each.next()) count++;
        return count;
    }

    public boolean containsKey(Object key) { return holds(key) && tree.containsKey(key); }

    public V get(Object key) { return holds(key) ? tree.get(key) : null; }

    public V remove(Object key) { return holds(key) ? tree.remove(key) : null; }

    public V put(K key, V value) {
        if (!holds(key)) throw new IllegalArgumentException("key out of range");
        return tree.put(key, value);
    }

    public void clear() {
        for (Iterator<?> each = iterator(); each.hasNext(); each.remove()) each.next();
    }

    Iterator<Entry<K, V>> iterator() {
        return new NodeIterator<K, V, TreeMap.Entry<K, V>>(end(false), tree.modCount) {
            TreeMap.Entry<K, V> after(TreeMap.Entry<K, V> entry) { return ifHeld(entry.neighbour(!descending)); }
            int modCount() { return tree.modCount; }
            void delete(TreeMap.Entry<K, V> entry) { tree.delete(entry); }
        };
    }

    public Set<Entry<K, V>> entrySet() {
        return new MapViews.Entries<K, V>() {
            Map<K, V> map() { return TreeRange.this; }
            public Iterator<Entry<K, V>> iterator() { return TreeRange.this.iterator(); }
        };
    }
}

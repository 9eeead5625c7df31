package java.util;

import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import jvmlab.util.SerialForms;

/**
 * A balanced search tree. Each entry costs a node of 40 bytes, as in the JDK. The JDK's is a red-black tree; this one
 * keeps the heights of each node's two subtrees within one of each other (an AVL tree), which is shorter to write.
 */
@SuppressWarnings("unchecked")
public class TreeMap<K, V> extends OrderedMap<K, V> implements NavigableMap<K, V>, Cloneable, Serializable {
    private static final long serialVersionUID = 919286545866124006L;

    private final Comparator<? super K> comparator;
    private transient Entry<K, V> root;
    private transient int size;
    transient int modCount;
    private transient Set<Map.Entry<K, V>> entrySet;
    private transient NavigableSet<K> navigableKeySet;
    private transient NavigableMap<K, V> descendingMap;

    static final class Entry<K, V> extends MapEntry<K, V> {
        final K key;
        V value;
        Entry<K, V> left;
        Entry<K, V> right;
        Entry<K, V> parent;
        byte height = 1;

        Entry(K key, V value) {
            this.key = key;
            this.value = value;
        }

        public K getKey() { return key; }

        public V getValue() { return value; }

        public V setValue(V newValue) {
            V old = value;
            value = newValue;
            return old;
        }

        Entry<K, V> child(boolean larger) { return larger ? right : left; }

        void adopt(boolean larger, Entry<K, V> child) {
            if (larger) {
                right = child;
            } else {
                left = child;
            }
            if (child != null) child.parent = this;
        }

        Entry<K, V> furthest(boolean larger) {
            Entry<K, V> entry = this;
            while (entry.child(larger) != null) entry = entry.child(larger);
            return entry;
        }

        Entry<K, V> neighbour(boolean larger) {
            if (child(larger) != null) return child(larger).furthest(!larger);
            Entry<K, V> entry = this;
            while (entry.parent != null && entry.parent.child(larger) == entry) entry = entry.parent;
            return entry.parent;
        }

        /** Measures the node again, and tells how much taller its right side is than its left. */
        int lean() {
            int onLeft = left == null ? 0 : left.height;
            int onRight = right == null ? 0 : right.height;
            height = (byte) (1 + (onLeft > onRight ? onLeft : onRight));
            return onRight - onLeft;
        }
    }

    public TreeMap() { comparator = null; }

    public TreeMap(Comparator<? super K> comparator) { this.comparator = comparator; }

    public TreeMap(Map<? extends K, ? extends V> source) {
        this();
        putAll(source);
    }

    public TreeMap(SortedMap<K, ? extends V> source) {
        this(source.comparator());
        putAll(source);
    }

    public Comparator<? super K> comparator() { return comparator; }

    public int size() { return size; }

    private int compare(Object a, Object b) { return Sorting.compare(a, b, comparator); }

    private Entry<K, V> find(Object key) {
        if (comparator == null) Objects.requireNonNull(key);
        Entry<K, V> entry = root;
        while (entry != null) {
            int side = compare(key, entry.key);
            if (side == 0) break;
            entry = side > 0 ? entry.right : entry.left;
        }
        return entry;
    }

    Entry<K, V> end(boolean last) { return root == null ? null : root.furthest(last); }

    Entry<K, V> nearest(K key, boolean above, boolean inclusive) {
        Entry<K, V> best = null;
        for (Entry<K, V> entry = root; entry != null;) {
            int side = compare(key, entry.key);
            if (side == 0 && inclusive) return entry;
            boolean qualifies = above ? side < 0 : side > 0;
            if (qualifies) best = entry;
            entry = entry.child(qualifies != above);
        }
        return best;
    }

    public boolean containsKey(Object key) { return find(key) != null; }

    public V get(Object key) {
        Entry<K, V> entry = find(key);
        return entry == null ? null : entry.value;
    }

    public V put(K key, V value) {
        if (comparator == null) Objects.requireNonNull(key);
        // Even the first key must be one that can be compared.
        int side = root == null ? compare(key, key) : 0;
        Entry<K, V> parent = null;
        for (Entry<K, V> entry = root; entry != null; entry = side > 0 ? entry.right : entry.left) {
            side = compare(key, entry.key);
            if (side == 0) return entry.setValue(value);
            parent = entry;
        }
        Entry<K, V> added = new Entry<K, V>(key, value);
        if (parent == null) {
            root = added;
        } else {
            parent.adopt(side > 0, added);
        }
        size++;
        modCount++;
        rebalanceFrom(parent);
        return null;
    }

    public V remove(Object key) {
        Entry<K, V> entry = find(key);
        if (entry == null) return null;
        delete(entry);
        return entry.value;
    }

    /** A node with two children gives its place to the next larger node, which has at most one. */
    void delete(Entry<K, V> entry) {
        Entry<K, V> lowestChanged = entry.parent;
        if (entry.left == null || entry.right == null) {
            replace(entry, entry.child(entry.left == null));
        } else {
            Entry<K, V> heir = entry.right.furthest(false);
            lowestChanged = heir.parent == entry ? heir : heir.parent;
            replace(heir, heir.right);
            heir.adopt(false, entry.left);
            heir.adopt(true, entry.right);
            heir.height = entry.height;
            replace(entry, heir);
        }
        entry.left = null;
        entry.right = null;
        entry.parent = null;
        size--;
        modCount++;
        rebalanceFrom(lowestChanged);
    }

    private void replace(Entry<K, V> old, Entry<K, V> heir) {
        if (old.parent != null) {
            old.parent.adopt(old.parent.right == old, heir);
            return;
        }
        root = heir;
        if (heir != null) heir.parent = null;
    }

    private void rebalanceFrom(Entry<K, V> lowest) {
        for (Entry<K, V> entry = lowest; entry != null; entry = entry.parent) {
            int oldHeight = entry.height;
            int lean = entry.lean();
            if (lean == 2 || lean == -2) {
                boolean tall = lean > 0;
                if (entry.child(tall).lean() * lean < 0) lift(entry.child(tall), !tall);
                entry = lift(entry, tall);
            }
            if (entry.height == oldHeight) return;
        }
    }

    /** A rotation: one child takes its parent's place. */
    private Entry<K, V> lift(Entry<K, V> parent, boolean larger) {
        Entry<K, V> child = parent.child(larger);
        replace(parent, child);
        parent.adopt(larger, child.child(!larger));
        child.adopt(!larger, parent);
        parent.lean();
        child.lean();
        return child;
    }

    public void clear() {
        root = null;
        size = 0;
        modCount++;
    }

    public Object clone() { return new TreeMap<K, V>(this); }

    TreeRange<K, V> asRange() { return new TreeRange<K, V>(this); }

    public Set<Map.Entry<K, V>> entrySet() {
        if (entrySet == null) entrySet = asRange().entrySet();
        return entrySet;
    }

    public NavigableSet<K> navigableKeySet() {
        if (navigableKeySet == null) navigableKeySet = super.navigableKeySet();
        return navigableKeySet;
    }

    public NavigableMap<K, V> descendingMap() {
        if (descendingMap == null) descendingMap = super.descendingMap();
        return descendingMap;
    }

    private void writeObject(ObjectOutputStream out) throws IOException {
        out.defaultWriteObject();
        SerialForms.writeEntries(out, this);
    }

    private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
        in.defaultReadObject();
        // A subclass has no fields yet, so its put must not run.
        TreeMap<K, V> filled = new TreeMap<K, V>(comparator);
        SerialForms.readEntries(in, SerialForms.readSize(in), filled::put);
        root = filled.root;
        size = filled.size;
    }
}

package java.util;

import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import jvmlab.util.SerialForms;
import jvmlab.util.Snapshot;

/**
 * A map that compares keys with ==. It has no nodes: keys and values alternate in one array, and a key whose slot is
 * taken goes in the next free one.
 */
@SuppressWarnings("unchecked")
public class IdentityHashMap<K, V> extends AbstractMap<K, V> implements Map<K, V>, Cloneable, Serializable {
    private static final Object NULL_KEY = new Object();

    transient Object[] table;
    transient int size;
    private transient int modCount;
    private transient Set<Entry<K, V>> entrySet;

    public IdentityHashMap() { this(21); }

    public IdentityHashMap(int expectedSize) {
        if (expectedSize < 0) throw new IllegalArgumentException("expectedMaxSize is negative: " + expectedSize);
        table = new Object[2 * Math.max(4, Integer.highestOneBit(3 * expectedSize))];
    }

    public IdentityHashMap(Map<? extends K, ? extends V> source) {
        this(source.size() + 1);
        putAll(source);
    }

    /** Where the key is, or the free slot where it would go. */
    private int slotOf(Object key) {
        Object stored = key == null ? NULL_KEY : key;
        int slot = (System.identityHashCode(stored) * 2) & (table.length - 1);
        while (table[slot] != null && table[slot] != stored) slot = following(slot);
        return slot;
    }

    private int following(int slot) { return (slot + 2) & (table.length - 1); }

    private void place(Object key, Object value) {
        int slot = slotOf(key);
        table[slot] = key == null ? NULL_KEY : key;
        table[slot + 1] = value;
    }

    public int size() { return size; }

    public boolean containsKey(Object key) { return table[slotOf(key)] != null; }

    public boolean containsValue(Object value) {
        for (V held : values()) {
            if (held == value) return true;
        }
        return false;
    }

    public V get(Object key) { return (V) table[slotOf(key) + 1]; }

    public V put(K key, V value) {
        V old = get(key);
        boolean isNew = !containsKey(key);
        if (isNew) modCount++;
        if (isNew && 3 * ++size > table.length) {
            Object[] smaller = table;
            table = new Object[smaller.length * 2];
            for (int slot = 0; slot < smaller.length; slot += 2) {
                if (smaller[slot] != null) place(smaller[slot], smaller[slot + 1]);
            }
        }
        place(key, value);
        return old;
    }

    /** The keys after the hole are placed again, or a search would stop at the hole and miss them. */
    public V remove(Object key) {
        int hole = slotOf(key);
        V old = (V) table[hole + 1];
        if (table[hole] == null) return null;
        size--;
        modCount++;
        for (int slot = hole; table[slot] != null; slot = following(slot)) {
            Object movedKey = table[slot];
            Object movedValue = table[slot + 1];
            table[slot] = null;
            table[slot + 1] = null;
            if (slot != hole) place(movedKey, movedValue);
        }
        return old;
    }

    public void clear() {
        Arrays.fill(table, null);
        size = 0;
        modCount++;
    }

    public Object clone() { return new IdentityHashMap<K, V>(this); }

    public Set<Entry<K, V>> entrySet() {
        if (entrySet != null) return entrySet;
        return entrySet = new AbstractSet<Entry<K, V>>() {
            public int size() { return size; }
            public Iterator<Entry<K, V>> iterator() { return new Walk(); }
        };
    }

    /** It goes once round from a free slot. No run of keys crosses that, so a removal moves only keys yet to come. */
    private final class Walk implements Iterator<Entry<K, V>> {
        private int expectedModCount = modCount;
        private int left = size;
        private int slot;
        private boolean canRemove;

        Walk() {
            while (table[slot] != null) slot = following(slot);
        }

        public boolean hasNext() { return left > 0; }

        private K key() { return table[slot] == NULL_KEY ? null : (K) table[slot]; }

        public Entry<K, V> next() {
            if (modCount != expectedModCount) throw new ConcurrentModificationException();
            if (left == 0) throw new NoSuchElementException();
            if (canRemove) slot = following(slot);
            while (table[slot] == null) slot = following(slot);
            left--;
            canRemove = true;
            return new Snapshot.WriteThrough<>(IdentityHashMap.this, key(), (V) table[slot + 1]);
        }

        public void remove() {
            if (!canRemove) throw new IllegalStateException();
            if (modCount != expectedModCount) throw new ConcurrentModificationException();
            IdentityHashMap.this.remove(key());
            expectedModCount = modCount;
            canRemove = false;
        }
    }

    private void writeObject(ObjectOutputStream out) throws IOException {
        out.defaultWriteObject();
        SerialForms.writeEntries(out, this);
    }

    private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
        in.defaultReadObject();
        int count = SerialForms.readSize(in);
        table = new IdentityHashMap<K, V>(count).table;
        SerialForms.readEntries(in, count, this::put);
    }
}

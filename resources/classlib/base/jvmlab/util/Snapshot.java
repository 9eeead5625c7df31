package jvmlab.util;

import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Iterates over a copy of a collection's elements, so it never fails. Removing goes back to the collection. */
public final class Snapshot<E> implements Iterator<E> {
    private final Object[] elements;
    private final Consumer<? super E> remover;
    private int cursor;
    private boolean canRemove;

    public Snapshot(Object[] elements, Consumer<? super E> remover) {
        this.elements = elements;
        this.remover = remover;
    }

    /** The entries of a map as they are now, given its keys. Setting an entry's value writes to the map. */
    public static <K, V> Set<Map.Entry<K, V>> entries(Map<K, V> map, Supplier<List<K>> keys) {
        return new AbstractSet<Map.Entry<K, V>>() {
            public int size() { return map.size(); }
            public Iterator<Map.Entry<K, V>> iterator() {
                List<Map.Entry<K, V>> entries = new ArrayList<>();
                synchronized (map) {
                    for (K key : keys.get()) entries.add(new WriteThrough<>(map, key, map.get(key)));
                }
                return new Snapshot<Map.Entry<K, V>>(entries.toArray(), entry -> map.remove(entry.getKey()));
            }
        };
    }

    public boolean hasNext() { return cursor < elements.length; }

    @SuppressWarnings("unchecked")
    public E next() {
        if (!hasNext()) throw new NoSuchElementException();
        canRemove = true;
        return (E) elements[cursor++];
    }

    @SuppressWarnings("unchecked")
    public void remove() {
        if (!canRemove) throw new IllegalStateException();
        canRemove = false;
        remover.accept((E) elements[cursor - 1]);
    }

    /** A copy of a map's entry that passes a new value on to the map. */
    public static final class WriteThrough<K, V> extends AbstractMap.SimpleEntry<K, V> {
        private final transient Map<K, V> map;

        public WriteThrough(Map<K, V> map, K key, V value) {
            super(key, value);
            this.map = map;
        }

        public V setValue(V value) {
            map.put(getKey(), value);
            return super.setValue(value);
        }
    }
}

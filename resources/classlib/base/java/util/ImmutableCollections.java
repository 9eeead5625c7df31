package java.util;

import java.io.Serializable;

/**
 * What List.of, Set.of and Map.of make. They refuse nulls. The JDK shuffles its sets and maps afresh in each run;
 * these keep the order they were given in, which no program may rely on.
 */
@SuppressWarnings("unchecked")
final class ImmutableCollections {
    private ImmutableCollections() {}

    /** Keeps the array. */
    static <E> List<E> list(Object... elements) {
        for (Object element : elements) Objects.requireNonNull(element);
        return new ReadOnly.OfList<E>(new ListN<E>(elements));
    }

    static <E> Set<E> set(Object... elements) {
        Set<E> set = new LinkedHashSet<E>();
        for (Object element : elements) {
            if (!set.add((E) Objects.requireNonNull(element)))
                throw new IllegalArgumentException("duplicate element: " + element);
        }
        return new ReadOnly.OfSet<E>(set);
    }

    static <K, V> Map<K, V> map(Object... keysAndValues) {
        Map<K, V> map = new LinkedHashMap<K, V>();
        for (int i = 0; i < keysAndValues.length; i += 2) putNew(map, keysAndValues[i], keysAndValues[i + 1]);
        return new ReadOnly.OfMap<K, V>(map);
    }

    static <K, V> Map<K, V> mapOfEntries(Object[] entries) {
        Map<K, V> map = new LinkedHashMap<K, V>();
        for (Object entry : entries)
            putNew(map, ((Map.Entry<?, ?>) entry).getKey(), ((Map.Entry<?, ?>) entry).getValue());
        return new ReadOnly.OfMap<K, V>(map);
    }

    private static <K, V> void putNew(Map<K, V> map, Object key, Object value) {
        if (map.put((K) Objects.requireNonNull(key), (V) Objects.requireNonNull(value)) != null)
            throw new IllegalArgumentException("duplicate key: " + key);
    }

    private static final class ListN<E> extends AbstractList<E> implements RandomAccess, Serializable {
        private final Object[] elements;

        ListN(Object[] elements) { this.elements = elements; }

        public int size() { return elements.length; }

        public E get(int index) { return (E) elements[index]; }

        public boolean contains(Object wanted) { return super.contains(Objects.requireNonNull(wanted)); }
    }
}

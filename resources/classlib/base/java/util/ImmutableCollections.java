package java.util;

/**
 * What List.of, Set.of and Map.of make. They refuse nulls. The JDK shuffles its sets and maps afresh in each run;
 * these keep the order they were given in, which no program may rely on.
 */
@SuppressWarnings("unchecked")
final class ImmutableCollections {
    private ImmutableCollections() {}

    // What can never change need not be copied.
    static <E> List<E> copyAsList(Collection<? extends E> source) {
        return source instanceof ListN ? (List<E>) source : list(source.toArray());
    }

    static <E> Set<E> copyAsSet(Collection<? extends E> source) {
        return source instanceof SetN ? (Set<E>) source : set(new LinkedHashSet<E>(source).toArray());
    }

    static <K, V> Map<K, V> copyAsMap(Map<? extends K, ? extends V> source) {
        return source instanceof MapN ? (Map<K, V>) source : mapOfEntries(source.entrySet().toArray());
    }

    /** Keeps the array. */
    static <E> List<E> list(Object... elements) {
        for (Object element : elements) Objects.requireNonNull(element);
        return new ListN<E>(elements);
    }

    static <E> Set<E> set(Object... elements) {
        Set<E> set = new LinkedHashSet<E>();
        for (Object element : elements) {
            if (!set.add((E) Objects.requireNonNull(element)))
                throw new IllegalArgumentException("duplicate element: " + element);
        }
        return new SetN<E>(set);
    }

    static <K, V> Map<K, V> map(Object... keysAndValues) {
        Map<K, V> map = new LinkedHashMap<K, V>();
        for (int i = 0; i < keysAndValues.length; i += 2) putNew(map, keysAndValues[i], keysAndValues[i + 1]);
        return new MapN<K, V>(map);
    }

    static <K, V> Map<K, V> mapOfEntries(Object[] entries) {
        Map<K, V> map = new LinkedHashMap<K, V>();
        for (Object entry : entries)
            putNew(map, ((Map.Entry<?, ?>) entry).getKey(), ((Map.Entry<?, ?>) entry).getValue());
        return new MapN<K, V>(map);
    }

    private static <K, V> void putNew(Map<K, V> map, Object key, Object value) {
        if (map.put((K) Objects.requireNonNull(key), (V) Objects.requireNonNull(value)) != null)
            throw new IllegalArgumentException("duplicate key: " + key);
    }

    static final class ListN<E> extends ReadOnly.OfRandomAccessList<E> {
        ListN(Object[] elements) { super(Arrays.asList((E[]) elements)); }

        /** The JDK keeps one or two elements in fields, and checks their index itself. */
        public E get(int index) {
            int size = size();
            if ((index < 0 || index >= size) && (size == 1 || size == 2))
                throw new IndexOutOfBoundsException("Index: " + index + " Size: " + size);
            return super.get(index);
        }

        public boolean contains(Object wanted) { return indexOf(wanted) >= 0; }

        public int indexOf(Object wanted) { return super.indexOf(Objects.requireNonNull(wanted)); }

        public int lastIndexOf(Object wanted) { return super.lastIndexOf(Objects.requireNonNull(wanted)); }
    }

    static final class SetN<E> extends ReadOnly.OfSet<E> {
        SetN(Set<E> elements) { super(elements); }

        public boolean contains(Object wanted) { return super.contains(Objects.requireNonNull(wanted)); }
    }

    static final class MapN<K, V> extends ReadOnly.OfMap<K, V> {
        MapN(Map<K, V> entries) { super(entries); }

        public boolean containsKey(Object key) { return super.containsKey(Objects.requireNonNull(key)); }

        public V get(Object key) { return super.get(Objects.requireNonNull(key)); }
    }
}

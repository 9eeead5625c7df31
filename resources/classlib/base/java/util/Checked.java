package java.util;

import java.io.Serializable;

/** Views that test the class of all that is put in. Erasure has left the collection itself unable to. */
final class Checked {
    private Checked() {}

    private static boolean fits(Object value, Class<?> type) { return value == null || type.isInstance(value); }

    private static <E> E element(E element, Class<?> type) {
        if (fits(element, type)) return element;
        throw new ClassCastException(
                "Attempt to insert " + element.getClass() + " element into collection with element type " + type);
    }

    /** All are tested before any is added. */
    private static <E> List<E> elements(Collection<? extends E> source, Class<?> type) {
        List<E> copy = new ArrayList<E>(source);
        for (E each : copy) element(each, type);
        return copy;
    }

    static class OfCollection<E> extends AbstractCollection<E> implements Serializable {
        final Collection<E> base;
        final Class<E> type;

        OfCollection(Collection<E> base, Class<E> type) {
            this.base = Objects.requireNonNull(base);
            this.type = Objects.requireNonNull(type);
        }

        public int size() { return base.size(); }

        public boolean contains(Object element) { return base.contains(element); }

        public Iterator<E> iterator() { return base.iterator(); }

        public boolean add(E element) { return base.add(element(element, type)); }

        public boolean addAll(Collection<? extends E> others) { return base.addAll(elements(others, type)); }

        public boolean remove(Object element) { return base.remove(element); }

        public void clear() { base.clear(); }
    }

    static final class OfSet<E> extends OfCollection<E> implements Set<E> {
        OfSet(Set<E> base, Class<E> type) { super(base, type); }

        public boolean equals(Object other) { return other == this || base.equals(other); }

        public int hashCode() { return base.hashCode(); }
    }

    static final class OfQueue<E> extends OfCollection<E> implements Queue<E> {
        OfQueue(Queue<E> base, Class<E> type) { super(base, type); }

        private Queue<E> queue() { return (Queue<E>) base; }

        public boolean offer(E element) { return queue().offer(Checked.element(element, type)); }

        public E remove() { return queue().remove(); }

        public E poll() { return queue().poll(); }

        public E element() { return queue().element(); }

        public E peek() { return queue().peek(); }
    }

    static final class OfList<E> extends AbstractList<E> implements Serializable {
        private final List<E> base;
        private final Class<E> type;

        OfList(List<E> base, Class<E> type) {
            this.base = Objects.requireNonNull(base);
            this.type = Objects.requireNonNull(type);
        }

        public int size() { return base.size(); }

        public E get(int index) { return base.get(index); }

        public Iterator<E> iterator() { return base.iterator(); }

        public E set(int index, E element) { return base.set(index, element(element, type)); }

        public void add(int index, E element) { base.add(index, element(element, type)); }

        public boolean addAll(Collection<? extends E> others) { return addAll(size(), others); }

        public boolean addAll(int index, Collection<? extends E> others) {
            return base.addAll(index, elements(others, type));
        }

        public E remove(int index) { return base.remove(index); }

        public List<E> subList(int from, int to) { return new OfList<E>(base.subList(from, to), type); }
    }

    static final class OfMap<K, V> extends AbstractMap<K, V> implements Serializable {
        private final Map<K, V> base;
        private final Class<K> keyType;
        private final Class<V> valueType;

        OfMap(Map<K, V> base, Class<K> keyType, Class<V> valueType) {
            this.base = Objects.requireNonNull(base);
            this.keyType = Objects.requireNonNull(keyType);
            this.valueType = Objects.requireNonNull(valueType);
        }

        private static <T> T half(T half, String role, Class<?> type) {
            if (fits(half, type)) return half;
            throw new ClassCastException(
                    "Attempt to insert " + half.getClass() + ' ' + role + " into map with " + role + " type " + type);
        }

        public int size() { return base.size(); }

        public boolean containsKey(Object key) { return base.containsKey(key); }

        public V get(Object key) { return base.get(key); }

        public V remove(Object key) { return base.remove(key); }

        public V put(K key, V value) { return base.put(half(key, "key", keyType), half(value, "value", valueType)); }

        public void putAll(Map<? extends K, ? extends V> others) {
            Map<K, V> tested = new OfMap<K, V>(new LinkedHashMap<K, V>(), keyType, valueType);
            others.forEach(tested::put);
            base.putAll(tested);
        }

        public Set<Entry<K, V>> entrySet() {
            return new MapViews.Entries<K, V>() {
                Map<K, V> map() { return base; }
                public Iterator<Entry<K, V>> iterator() { return new Entries(); }
            };
        }

        private final class Entries implements Iterator<Entry<K, V>> {
            private final Iterator<Entry<K, V>> each = base.entrySet().iterator();

            public boolean hasNext() { return each.hasNext(); }

            public void remove() { each.remove(); }

            public Entry<K, V> next() {
                Entry<K, V> entry = each.next();
                return new MapEntry<K, V>() {
                    public K getKey() { return entry.getKey(); }
                    public V getValue() { return entry.getValue(); }
                    public V setValue(V value) { return entry.setValue(half(value, "value", valueType)); }
                };
            }
        }
    }
}

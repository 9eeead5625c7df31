package java.util;

import java.io.Serializable;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import jvmlab.vm.Traits;

/** Views that read another collection and refuse every change, even one that would change nothing. */
@SuppressWarnings("unchecked")
final class ReadOnly {
    private ReadOnly() {}

    static UnsupportedOperationException refusal() { return new UnsupportedOperationException(); }

    /** From JDK 17 a view is not wrapped in another of its kind, so wrapping it again and again builds no chain. */
    static boolean servesAgain(Object base, Class<?> kind) {
        return base.getClass() == kind && !Traits.isOn("collections.unmodifiableViewsNest");
    }

    static class OfCollection<E> extends AbstractCollection<E> implements Serializable {
        final Collection<? extends E> base;

        OfCollection(Collection<? extends E> base) { this.base = Objects.requireNonNull(base); }

        public int size() { return base.size(); }

        public boolean contains(Object element) { return base.contains(element); }

        /** What an element is handed out as. */
        E guard(E element) { return element; }

        public Iterator<E> iterator() {
            Iterator<? extends E> each = base.iterator();
            return new Iterator<E>() {
                public boolean hasNext() { return each.hasNext(); }
                public E next() { return guard(each.next()); }
                public void remove() { throw refusal(); }
            };
        }

        public boolean addAll(Collection<? extends E> others) { throw refusal(); }

        public boolean remove(Object element) { throw refusal(); }

        public boolean removeIf(Predicate<? super E> unwanted) { throw refusal(); }

        boolean removeByMembership(Collection<?> others, boolean members) { throw refusal(); }

        public void clear() { throw refusal(); }
    }

    static class OfSet<E> extends OfCollection<E> implements Set<E> {
        OfSet(Set<? extends E> base) { super(base); }

        public boolean equals(Object other) { return other == this || base.equals(other); }

        public int hashCode() { return base.hashCode(); }
    }

    static <E> List<E> list(List<? extends E> base) {
        return base instanceof RandomAccess ? new OfRandomAccessList<E>(base) : new OfList<E>(base);
    }

    static class OfRandomAccessList<E> extends OfList<E> implements RandomAccess {
        OfRandomAccessList(List<? extends E> base) { super(base); }
    }

    static class OfList<E> extends OfCollection<E> implements List<E> {
        OfList(List<? extends E> base) { super(base); }

        private List<E> list() { return (List<E>) base; }

        public E get(int index) { return list().get(index); }

        public int indexOf(Object element) { return list().indexOf(element); }

        public int lastIndexOf(Object element) { return list().lastIndexOf(element); }

        public List<E> subList(int from, int to) { return ReadOnly.list(list().subList(from, to)); }

        public ListIterator<E> listIterator() { return listIterator(0); }

        public ListIterator<E> listIterator(int start) {
            return new AbstractList<E>() {
                public int size() { return base.size(); }
                public E get(int index) { return list().get(index); }
            }.listIterator(start);
        }

        public boolean equals(Object other) { return other == this || base.equals(other); }

        public int hashCode() { return base.hashCode(); }

        public E set(int index, E element) { throw refusal(); }

        public void add(int index, E element) { throw refusal(); }

        public E remove(int index) { throw refusal(); }

        public boolean addAll(int index, Collection<? extends E> others) { throw refusal(); }

        public void replaceAll(UnaryOperator<E> change) { throw refusal(); }

        public void sort(Comparator<? super E> order) { throw refusal(); }
    }

    static class OfMap<K, V> extends AbstractMap<K, V> implements Serializable {
        private final Map<K, V> base;
        private transient Set<Entry<K, V>> entrySet;

        OfMap(Map<? extends K, ? extends V> base) { this.base = (Map<K, V>) Objects.requireNonNull(base); }

        public int size() { return base.size(); }

        public boolean containsKey(Object key) { return base.containsKey(key); }

        public V get(Object key) { return base.get(key); }

        public Set<Entry<K, V>> entrySet() {
            if (entrySet != null) return entrySet;
            return entrySet = new OfSet<Entry<K, V>>(base.entrySet()) {
                Entry<K, V> guard(Entry<K, V> entry) { return new SimpleImmutableEntry<K, V>(entry); }
            };
        }

        public V remove(Object key) { throw refusal(); }

        public void putAll(Map<? extends K, ? extends V> others) { throw refusal(); }

        public V putIfAbsent(K key, V value) { throw refusal(); }

        public V computeIfAbsent(K key, Function<? super K, ? extends V> make) { throw refusal(); }

        public boolean remove(Object key, Object value) { throw refusal(); }

        public V replace(K key, V value) { throw refusal(); }

        public boolean replace(K key, V old, V value) { throw refusal(); }

        public void replaceAll(BiFunction<? super K, ? super V, ? extends V> change) { throw refusal(); }

        public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> change) { throw refusal(); }

        public V compute(K key, BiFunction<? super K, ? super V, ? extends V> change) { throw refusal(); }

        public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> combine) { throw refusal(); }
    }
}

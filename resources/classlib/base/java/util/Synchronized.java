package java.util;

import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.Predicate;
import jvmlab.util.AtomicMap;

/** Views that hold one lock around each call. An iteration is many calls, so its caller must hold the lock itself. */
final class Synchronized {
    private Synchronized() {}

    static class OfCollection<E> implements Collection<E>, Serializable {
        final Collection<E> base;
        final Object mutex;

        /** A null mutex means the view itself. */
        OfCollection(Collection<E> base, Object mutex) {
            this.base = Objects.requireNonNull(base);
            this.mutex = mutex == null ? this : mutex;
        }

        public Iterator<E> iterator() { return base.iterator(); }

        public boolean isEmpty() { return size() == 0; }

        public int size() {
            synchronized (mutex) { return base.size(); }
        }

        public boolean contains(Object element) {
            synchronized (mutex) { return base.contains(element); }
        }

        public boolean containsAll(Collection<?> others) {
            synchronized (mutex) { return base.containsAll(others); }
        }

        public Object[] toArray() {
            synchronized (mutex) { return base.toArray(); }
        }

        public <T> T[] toArray(T[] target) {
            synchronized (mutex) { return base.toArray(target); }
        }

        public boolean add(E element) {
            synchronized (mutex) { return base.add(element); }
        }

        public boolean addAll(Collection<? extends E> others) {
            synchronized (mutex) { return base.addAll(others); }
        }

        public boolean remove(Object element) {
            synchronized (mutex) { return base.remove(element); }
        }

        public boolean removeAll(Collection<?> others) { return removeIf(others::contains); }

        public boolean retainAll(Collection<?> others) { return removeIf(element -> !others.contains(element)); }

        public boolean removeIf(Predicate<? super E> unwanted) {
            synchronized (mutex) { return base.removeIf(unwanted); }
        }

        public void clear() {
            synchronized (mutex) { base.clear(); }
        }

        public void forEach(Consumer<? super E> action) {
            synchronized (mutex) { base.forEach(action); }
        }

        /** A view that is neither a list nor a set equals only itself. */
        private boolean equalsByContents() { return this instanceof List || this instanceof Set; }

        public boolean equals(Object other) {
            synchronized (mutex) { return other == this || equalsByContents() && base.equals(other); }
        }

        public int hashCode() {
            synchronized (mutex) { return equalsByContents() ? base.hashCode() : super.hashCode(); }
        }

        public String toString() {
            synchronized (mutex) { return base.toString(); }
        }
    }

    static final class OfSet<E> extends OfCollection<E> implements Set<E> {
        OfSet(Set<E> base, Object mutex) { super(base, mutex); }
    }

    static <E> List<E> list(List<E> base, Object mutex) {
        return base instanceof RandomAccess ? new OfRandomAccessList<E>(base, mutex) : new OfList<E>(base, mutex);
    }

    static final class OfRandomAccessList<E> extends OfList<E> implements RandomAccess {
        OfRandomAccessList(List<E> base, Object mutex) { super(base, mutex); }
    }

    static class OfList<E> extends OfCollection<E> implements List<E> {
        OfList(List<E> base, Object mutex) { super(base, mutex); }

        private List<E> list() { return (List<E>) base; }

        public ListIterator<E> listIterator() { return list().listIterator(); }

        public ListIterator<E> listIterator(int index) { return list().listIterator(index); }

        public List<E> subList(int from, int to) { return Synchronized.list(list().subList(from, to), mutex); }

        public E get(int index) {
            synchronized (mutex) { return list().get(index); }
        }

        public E set(int index, E element) {
            synchronized (mutex) { return list().set(index, element); }
        }

        public void add(int index, E element) {
            synchronized (mutex) { list().add(index, element); }
        }

        public boolean addAll(int index, Collection<? extends E> others) {
            synchronized (mutex) { return list().addAll(index, others); }
        }

        public E remove(int index) {
            synchronized (mutex) { return list().remove(index); }
        }

        public int indexOf(Object element) {
            synchronized (mutex) { return list().indexOf(element); }
        }

        public int lastIndexOf(Object element) {
            synchronized (mutex) { return list().lastIndexOf(element); }
        }

        public void sort(Comparator<? super E> order) {
            synchronized (mutex) { list().sort(order); }
        }
    }

    static final class OfMap<K, V> extends AtomicMap<K, V> implements Serializable {
        private final Map<K, V> base;
        private transient Set<Entry<K, V>> entrySet;

        OfMap(Map<K, V> base) { this.base = Objects.requireNonNull(base); }

        public synchronized int size() { return base.size(); }

        public synchronized boolean containsKey(Object key) { return base.containsKey(key); }

        public synchronized V get(Object key) { return base.get(key); }

        public synchronized V put(K key, V value) { return base.put(key, value); }

        public synchronized V remove(Object key) { return base.remove(key); }

        public Set<Entry<K, V>> entrySet() {
            return entrySet != null ? entrySet : (entrySet = new OfSet<Entry<K, V>>(base.entrySet(), this));
        }

        public synchronized String toString() { return base.toString(); }
    }
}

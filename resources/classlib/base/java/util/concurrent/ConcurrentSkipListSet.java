package java.util.concurrent;

import java.io.Serializable;
import java.util.AbstractSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.Iterator;
import java.util.Map;
import java.util.NavigableSet;
import java.util.SortedSet;

/** The keys of a ConcurrentSkipListMap. */
public class ConcurrentSkipListSet<E> extends AbstractSet<E> implements NavigableSet<E>, Cloneable, Serializable {
    private final ConcurrentNavigableMap<E, Object> map;
    /** Otherwise these are the keys of somebody's map, and there is no value to add a key with. */
    private final boolean ownsMap;

    @SuppressWarnings("unchecked")
    ConcurrentSkipListSet(ConcurrentNavigableMap<E, ?> map, boolean ownsMap) {
        this.map = (ConcurrentNavigableMap<E, Object>) map;
        this.ownsMap = ownsMap;
    }

    public ConcurrentSkipListSet() { this((Comparator<E>) null); }

    public ConcurrentSkipListSet(Comparator<? super E> order) { this(new ConcurrentSkipListMap<>(order), true); }

    public ConcurrentSkipListSet(Collection<? extends E> source) {
        this();
        addAll(source);
    }

    public ConcurrentSkipListSet(SortedSet<E> source) {
        this(source.comparator());
        addAll(source);
    }

    private NavigableSet<E> viewOf(ConcurrentNavigableMap<E, ?> part) {
        return new ConcurrentSkipListSet<E>(part, ownsMap);
    }

    public boolean add(E element) {
        if (!ownsMap) throw new UnsupportedOperationException();
        return map.put(element, Boolean.TRUE) == null;
    }

    public Iterator<E> iterator() {
        Iterator<Map.Entry<E, Object>> entries = map.entrySet().iterator();
        return new Iterator<E>() {
            public boolean hasNext() { return entries.hasNext(); }
            public E next() { return entries.next().getKey(); }
            public void remove() { entries.remove(); }
        };
    }

    public int size() { return map.size(); }

    public boolean isEmpty() { return map.isEmpty(); }

    public boolean contains(Object element) { return map.containsKey(element); }

    public boolean remove(Object element) { return map.remove(element) != null; }

    public void clear() { map.clear(); }

    public Comparator<? super E> comparator() { return map.comparator(); }

    public E first() { return map.firstKey(); }

    public E last() { return map.lastKey(); }

    public E lower(E element) { return map.lowerKey(element); }

    public E floor(E element) { return map.floorKey(element); }

    public E ceiling(E element) { return map.ceilingKey(element); }

    public E higher(E element) { return map.higherKey(element); }

    public E pollFirst() { return ConcurrentSkipListMap.keyOrNull(map.pollFirstEntry()); }

    public E pollLast() { return ConcurrentSkipListMap.keyOrNull(map.pollLastEntry()); }

    public Iterator<E> descendingIterator() { return descendingSet().iterator(); }

    public NavigableSet<E> descendingSet() { return viewOf(map.descendingMap()); }

    public NavigableSet<E> subSet(E from, boolean fromInclusive, E to, boolean toInclusive) {
        return viewOf(map.subMap(from, fromInclusive, to, toInclusive));
    }

    public NavigableSet<E> headSet(E to, boolean inclusive) { return viewOf(map.headMap(to, inclusive)); }

    public NavigableSet<E> tailSet(E from, boolean inclusive) { return viewOf(map.tailMap(from, inclusive)); }

    public NavigableSet<E> subSet(E from, E to) { return viewOf(map.subMap(from, to)); }

    public NavigableSet<E> headSet(E to) { return viewOf(map.headMap(to)); }

    public NavigableSet<E> tailSet(E from) { return viewOf(map.tailMap(from)); }

    public ConcurrentSkipListSet<E> clone() { return new ConcurrentSkipListSet<E>(this); }
}

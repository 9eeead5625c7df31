package java.util;

import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import jvmlab.util.SerialForms;

/** The keys of a TreeMap. */
@SuppressWarnings("unchecked")
public class TreeSet<E> extends AbstractSet<E> implements NavigableSet<E>, Cloneable, Serializable {
    private static final long serialVersionUID = -2479143000061671589L;

    private transient NavigableMap<E, Object> map;

    TreeSet(NavigableMap<E, ?> map) { this.map = (NavigableMap<E, Object>) map; }

    public TreeSet() { this(new TreeMap<E, Object>()); }

    public TreeSet(Comparator<? super E> comparator) { this(new TreeMap<E, Object>(comparator)); }

    public TreeSet(Collection<? extends E> source) {
        this();
        addAll(source);
    }

    public TreeSet(SortedSet<E> source) {
        this(source.comparator());
        addAll(source);
    }

    /** The keys of somebody's map: there is no value to add a key with. */
    static final class KeySet<E> extends TreeSet<E> {
        KeySet(NavigableMap<E, ?> map) { super(map); }

        public boolean add(E element) { throw new UnsupportedOperationException(); }

        NavigableSet<E> viewOf(NavigableMap<E, Object> part) { return new KeySet<E>(part); }
    }

    NavigableSet<E> viewOf(NavigableMap<E, Object> part) { return new TreeSet<E>(part); }

    public int size() { return map.size(); }

    public boolean isEmpty() { return map.isEmpty(); }

    public boolean contains(Object element) { return map.containsKey(element); }

    public boolean add(E element) { return map.put(element, HashSet.PRESENT) == null; }

    public boolean remove(Object element) {
        boolean found = contains(element);
        if (found) map.remove(element);
        return found;
    }

    public void clear() { map.clear(); }

    public Iterator<E> iterator() { return new MapViews.Keys<E, Object>(map).iterator(); }

    public Iterator<E> descendingIterator() { return descendingSet().iterator(); }

    public Comparator<? super E> comparator() { return map.comparator(); }

    public E first() { return map.firstKey(); }

    public E last() { return map.lastKey(); }

    public E lower(E element) { return map.lowerKey(element); }

    public E floor(E element) { return map.floorKey(element); }

    public E ceiling(E element) { return map.ceilingKey(element); }

    public E higher(E element) { return map.higherKey(element); }

    public E pollFirst() { return OrderedMap.keyOrNull(map.pollFirstEntry()); }

    public E pollLast() { return OrderedMap.keyOrNull(map.pollLastEntry()); }

    public NavigableSet<E> descendingSet() { return viewOf(map.descendingMap()); }

    public NavigableSet<E> subSet(E from, boolean fromInclusive, E to, boolean toInclusive) {
        return viewOf(map.subMap(from, fromInclusive, to, toInclusive));
    }

    public NavigableSet<E> headSet(E to, boolean inclusive) { return viewOf(map.headMap(to, inclusive)); }

    public NavigableSet<E> tailSet(E from, boolean inclusive) { return viewOf(map.tailMap(from, inclusive)); }

    public SortedSet<E> subSet(E from, E to) { return subSet(from, true, to, false); }

    public SortedSet<E> headSet(E to) { return headSet(to, false); }

    public SortedSet<E> tailSet(E from) { return tailSet(from, true); }

    public Object clone() { return new TreeSet<E>(this); }

    private void writeObject(ObjectOutputStream out) throws IOException {
        out.defaultWriteObject();
        out.writeObject(comparator());
        SerialForms.writeElements(out, this);
    }

    private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
        in.defaultReadObject();
        map = new TreeMap<E, Object>((Comparator<? super E>) in.readObject());
        SerialForms.<E>readElements(in, SerialForms.readSize(in), element -> map.put(element, HashSet.PRESENT));
    }
}

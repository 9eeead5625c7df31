package java.util;

import java.io.Serializable;
import jvmlab.vm.Traits;

/** The keys of a HashMap, so each element costs a whole node. */
public class HashSet<E> extends AbstractSet<E> implements Set<E>, Cloneable, Serializable {
    /** The value of every key. */
    static final Object PRESENT = new Object();

    final transient HashMap<E, Object> map;

    HashSet(HashMap<E, Object> map) { this.map = map; }

    public HashSet() { this(new HashMap<E, Object>()); }

    public HashSet(int capacity) { this(new HashMap<E, Object>(capacity)); }

    public HashSet(int capacity, float loadFactor) { this(new HashMap<E, Object>(capacity, loadFactor)); }

    public HashSet(Collection<? extends E> source) {
        this(Math.max(HashMap.DEFAULT_BUCKETS,
                Traits.isOn("collections.hashMapCopiesFitExactly")
                        ? HashMap.capacityFor(source.size())
                        : (int) (source.size() / HashMap.DEFAULT_LOAD_FACTOR) + 1));
        addAll(source);
    }

    public static <E> HashSet<E> newHashSet(int elements) { return new HashSet<E>(HashMap.capacityFor(elements)); }

    public int size() { return map.size(); }

    public boolean contains(Object element) { return map.containsKey(element); }

    public boolean add(E element) { return map.put(element, PRESENT) == null; }

    public boolean remove(Object element) { return map.remove(element) != null; }

    public void clear() { map.clear(); }

    public Iterator<E> iterator() { return map.keySet().iterator(); }

    @SuppressWarnings("unchecked")
    public Object clone() {
        return new HashSet<E>((HashMap<E, Object>) map.clone());
    }
}

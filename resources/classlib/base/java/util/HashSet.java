package java.util;

import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import jvmlab.util.SerialForms;
import jvmlab.vm.Traits;

/** The keys of a HashMap, so each element costs a whole node. */
public class HashSet<E> extends AbstractSet<E> implements Set<E>, Cloneable, Serializable {
    private static final long serialVersionUID = -5024744406713321676L;

    /** The value of every key. */
    static final Object PRESENT = new Object();

    transient HashMap<E, Object> map;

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

    private void writeObject(ObjectOutputStream out) throws IOException {
        out.defaultWriteObject();
        out.writeInt(map.capacity());
        out.writeFloat(map.loadFactor);
        SerialForms.writeElements(out, this);
    }

    private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
        in.defaultReadObject();
        in.readInt();
        float loadFactor = in.readFloat();
        int count = SerialForms.readSize(in);
        int capacity = (int) (count / loadFactor);
        map = this instanceof LinkedHashSet ? new LinkedHashMap<>(capacity, loadFactor)
                                            : new HashMap<>(capacity, loadFactor);
        SerialForms.<E>readElements(in, count, element -> map.put(element, PRESENT));
    }
}

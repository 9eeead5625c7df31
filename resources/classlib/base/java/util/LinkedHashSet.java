package java.util;

/** The keys of a LinkedHashMap: a set that remembers the order of adding. */
public class LinkedHashSet<E> extends HashSet<E> implements SequencedSet<E> {
    private static final long serialVersionUID = -2851667679971038690L;

    public LinkedHashSet() { this(HashMap.DEFAULT_BUCKETS); }

    public LinkedHashSet(int capacity) { this(capacity, HashMap.DEFAULT_LOAD_FACTOR); }

    public LinkedHashSet(int capacity, float loadFactor) { super(new LinkedHashMap<E, Object>(capacity, loadFactor)); }

    public LinkedHashSet(Collection<? extends E> source) {
        this(Math.max(2 * source.size(), HashMap.DEFAULT_BUCKETS));
        addAll(source);
    }

    public static <E> LinkedHashSet<E> newLinkedHashSet(int elements) {
        return new LinkedHashSet<E>(HashMap.capacityFor(elements));
    }

    private LinkedHashMap<E, Object> linked() { return (LinkedHashMap<E, Object>) map; }

    public void addFirst(E element) { linked().putFirst(element, PRESENT); }

    public void addLast(E element) { linked().putLast(element, PRESENT); }

    public SequencedSet<E> reversed() { return new SequencedView.OfSet<E>(linked().reversed().keySet(), this); }

    public Object clone() { return new LinkedHashSet<E>(this); }
}

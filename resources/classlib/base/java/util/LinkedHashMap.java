package java.util;

/**
 * A HashMap whose nodes are also on one list, in the order they were added or last used. The two extra links make a
 * node 40 bytes. Override removeEldestEntry to get a cache of bounded size.
 */
public class LinkedHashMap<K, V> extends HashMap<K, V> implements SequencedMap<K, V> {
    private static final long serialVersionUID = 3801124242820219131L;

    transient Entry<K, V> head;
    transient Entry<K, V> tail;
    final boolean accessOrder;

    static class Entry<K, V> extends Node<K, V> {
        Entry<K, V> before;
        Entry<K, V> after;

        Entry(int hash, K key, V value) { super(hash, key, value); }
    }

    public LinkedHashMap() { accessOrder = false; }

    public LinkedHashMap(int capacity) { this(capacity, DEFAULT_LOAD_FACTOR, false); }

    public LinkedHashMap(int capacity, float loadFactor) { this(capacity, loadFactor, false); }

    public LinkedHashMap(int capacity, float loadFactor, boolean accessOrder) {
        super(capacity, loadFactor);
        this.accessOrder = accessOrder;
    }

    public LinkedHashMap(Map<? extends K, ? extends V> source) {
        this();
        copyFrom(source);
    }

    public static <K, V> LinkedHashMap<K, V> newLinkedHashMap(int mappings) {
        return new LinkedHashMap<K, V>(capacityFor(mappings));
    }

    protected boolean removeEldestEntry(Map.Entry<K, V> eldest) { return false; }

    private void join(Entry<K, V> left, Entry<K, V> right) {
        if (left == null) {
            head = right;
        } else {
            left.after = right;
        }
        if (right == null) {
            tail = left;
        } else {
            right.before = left;
        }
    }

    private void moveToEnd(Node<K, V> node, boolean front) {
        Entry<K, V> entry = (Entry<K, V>) node;
        if (entry == null || entry == (front ? head : tail)) return;
        join(entry.before, entry.after);
        between(front ? null : tail, entry, front ? head : null);
        modCount++;
    }

    private Entry<K, V> unlisted(int hash, K key, V value, boolean inTree) {
        return inTree ? new TreeNode<K, V>(hash, key, value) : new Entry<K, V>(hash, key, value);
    }

    private Entry<K, V> between(Entry<K, V> left, Entry<K, V> entry, Entry<K, V> right) {
        join(left, entry);
        join(entry, right);
        return entry;
    }

    Node<K, V> newNode(int hash, K key, V value, boolean inTree) {
        return between(tail, unlisted(hash, key, value, inTree), null);
    }

    Node<K, V> replacementFor(Node<K, V> node, boolean inTree) {
        Entry<K, V> old = (Entry<K, V>) node;
        return between(old.before, unlisted(old.hash, old.key, old.value, inTree), old.after);
    }

    V replaceValue(Node<K, V> node, V value) {
        if (accessOrder) moveToEnd(node, false);
        return node.setValue(value);
    }

    void added() {
        if (removeEldestEntry(head)) unlink(head);
    }

    void unlink(Node<K, V> node) {
        super.unlink(node);
        Entry<K, V> entry = (Entry<K, V>) node;
        join(entry.before, entry.after);
        entry.before = null;
        entry.after = null;
    }

    Node<K, V> firstNode() { return head; }

    Node<K, V> nodeAfter(Node<K, V> node) { return ((Entry<K, V>) node).after; }

    public V get(Object key) { return getOrDefault(key, null); }

    public V getOrDefault(Object key, V fallback) {
        Node<K, V> node = find(key);
        if (node == null) return fallback;
        if (accessOrder) moveToEnd(node, false);
        return node.value;
    }

    public void clear() {
        super.clear();
        head = null;
        tail = null;
    }

    public Object clone() {
        LinkedHashMap<K, V> copy = new LinkedHashMap<K, V>(capacityFor(size), loadFactor, accessOrder);
        copy.copyFrom(this);
        return copy;
    }

    public V putFirst(K key, V value) {
        V old = put(key, value);
        moveToEnd(find(key), true);
        return old;
    }

    public V putLast(K key, V value) {
        V old = put(key, value);
        moveToEnd(find(key), false);
        return old;
    }

    public SequencedMap<K, V> reversed() { return new Reversed(); }

    private final class Reversed extends AbstractMap<K, V> implements SequencedMap<K, V> {
        public SequencedMap<K, V> reversed() { return LinkedHashMap.this; }

        public int size() { return size; }

        public void clear() { reversed().clear(); }

        public boolean containsKey(Object key) { return reversed().containsKey(key); }

        public V get(Object key) { return reversed().get(key); }

        public V put(K key, V value) { return reversed().put(key, value); }

        public V remove(Object key) { return reversed().remove(key); }

        public V putFirst(K key, V value) { return reversed().putLast(key, value); }

        public V putLast(K key, V value) { return reversed().putFirst(key, value); }

        public Set<Map.Entry<K, V>> entrySet() {
            return new MapViews.Entries<K, V>() {
                Map<K, V> map() { return reversed(); }
                public Iterator<Map.Entry<K, V>> iterator() { return new Backwards(); }
            };
        }
    }

    private final class Backwards extends EntryIterator {
        Backwards() { super(tail); }

        Node<K, V> after(Node<K, V> node) { return ((LinkedHashMap.Entry<K, V>) node).before; }
    }
}

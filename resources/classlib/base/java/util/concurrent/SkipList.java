package java.util.concurrent;

import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.util.Comparator;
import java.util.Objects;
import jvmlab.util.SerialForms;

/**
 * A sorted chain in which one node in four also lies on a faster chain above, and so on upwards. Writers take turns.
 * Readers take no lock: a node is linked only when it is complete, and a removed one still leads onwards.
 */
@SuppressWarnings("unchecked")
final class SkipList<K, V> implements Serializable {
    private static final int MOST_LEVELS = 16;

    final Comparator<? super K> comparator;
    private transient Node<K, V> head = new Node<>(null, null, MOST_LEVELS);
    private transient int levels;
    private transient int size;
    private int dice;

    static final class Node<K, V> {
        final K key;
        /** Null once it is removed. */
        volatile V value;
        final Node<K, V>[] next;

        Node(K key, V value, int levels) {
            this.key = key;
            this.value = value;
            next = (Node<K, V>[]) new Node<?, ?>[ levels ];
        }
    }

    SkipList(Comparator<? super K> comparator) { this.comparator = comparator; }

    int size() { return size; }

    int compare(Object a, K b) {
        return comparator == null ? ((Comparable<K>) a).compareTo(b) : comparator.compare((K) a, b);
    }

    /** The nearest node on one side of the key, or null. With no key, the first node from above or the last. */
    Node<K, V> nearest(Object key, boolean above, boolean inclusive) {
        if (key == null && above) return head.next[0];
        Node<K, V> before = head;
        Node<K, V> after = null;
        for (int level = levels - 1; level >= 0; level--) {
            while ((after = before.next[level]) != null) {
                int side = key == null ? 1 : compare(key, after.key);
                if (side == 0 && inclusive) return after;
                if (side < 0 || side == 0 && !above) break;
                before = after;
            }
        }
        return above ? after : before == head ? null : before;
    }

    V get(Object key) {
        Node<K, V> node = nearest(Objects.requireNonNull(key), true, true);
        return node != null && compare(key, node.key) == 0 ? node.value : null;
    }

    /** On each level, the last node before the key. */
    private Node<K, V>[] pathTo(Object key, int height) {
        Objects.requireNonNull(key);
        Node<K, V>[] path = (Node<K, V>[]) new Node<?, ?>[ Math.max(levels, height) ];
        Node<K, V> node = head;
        for (int level = path.length - 1; level >= 0; level--) {
            while (node.next[level] != null && compare(key, node.next[level].key) > 0) node = node.next[level];
            path[level] = node;
        }
        return path;
    }

    private int randomHeight() {
        dice = dice * 1664525 + 1013904223;
        return Math.min(MOST_LEVELS, 1 + Integer.numberOfLeadingZeros(dice) / 2);
    }

    synchronized V put(K key, V value) {
        Objects.requireNonNull(value);
        int height = randomHeight();
        Node<K, V>[] path = pathTo(key, height);
        Node<K, V> node = path[0].next[0];
        if (node != null && compare(key, node.key) == 0) {
            V old = node.value;
            node.value = value;
            return old;
        }
        node = new Node<>(key, value, height);
        for (int level = 0; level < height; level++) {
            node.next[level] = path[level].next[level];
            path[level].next[level] = node;
        }
        levels = path.length;
        size++;
        return null;
    }

    synchronized V remove(Object key) {
        Node<K, V>[] path = pathTo(key, 1);
        Node<K, V> node = path[0].next[0];
        if (node == null || compare(key, node.key) != 0) return null;
        V old = node.value;
        node.value = null;
        for (int level = node.next.length - 1; level >= 0; level--) path[level].next[level] = node.next[level];
        size--;
        return old;
    }

    private synchronized void writeObject(ObjectOutputStream out) throws IOException {
        out.defaultWriteObject();
        out.writeInt(size);
        for (Node<K, V> node = head.next[0]; node != null; node = node.next[0]) {
            out.writeObject(node.key);
            out.writeObject(node.value);
        }
    }

    private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
        in.defaultReadObject();
        head = new Node<>(null, null, MOST_LEVELS);
        SerialForms.readEntries(in, SerialForms.readSize(in), this::put);
    }
}

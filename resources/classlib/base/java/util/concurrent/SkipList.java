package java.util.concurrent;

import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.util.Comparator;
import java.util.Objects;
import jvmlab.util.SerialForms;

/**
 * A sorted chain in which one node in four also has a place in a faster lane above, half of those in the next, and so
 * on. Writers take turns. Readers take no lock: a node or an index is linked only when it is complete, and a removed
 * one still leads onwards.
 */
@SuppressWarnings("unchecked")
final class SkipList<K, V> implements Serializable {
    final Comparator<? super K> comparator;
    /** The start of the highest lane. Its node has no key, and comes before all the others. */
    private transient volatile Index<K, V> top = emptyLane();
    private transient int lanes = 1;
    private transient int size;
    private int dice;

    static final class Node<K, V> {
        final K key;
        /** Null once it is removed. */
        volatile V value;
        volatile Node<K, V> next;

        Node(K key, V value, Node<K, V> next) {
            this.key = key;
            this.value = value;
            this.next = next;
        }
    }

    /** A node's place in one lane. */
    private static final class Index<K, V> {
        final Node<K, V> node;
        /** Null in the lowest lane. */
        final Index<K, V> down;
        volatile Index<K, V> right;

        Index(Node<K, V> node, Index<K, V> down) {
            this.node = node;
            this.down = down;
        }
    }

    private static <K, V> Index<K, V> emptyLane() { return new Index<>(new Node<K, V>(null, null, null), null); }

    SkipList(Comparator<? super K> comparator) { this.comparator = comparator; }

    int size() { return size; }

    int compare(Object a, K b) {
        return comparator == null ? ((Comparable<K>) a).compareTo(b) : comparator.compare((K) a, b);
    }

    /** The last index of a lane that is before the key. With no key, the last of all. */
    private Index<K, V> along(Index<K, V> index, Object key) {
        for (Index<K, V> right; (right = index.right) != null && (key == null || compare(key, right.node.key) > 0);)
            index = right;
        return index;
    }

    /** A node that is before the key, as near to it as the lanes lead. */
    private Node<K, V> approach(Object key) {
        Index<K, V> index = along(top, key);
        while (index.down != null) index = along(index.down, key);
        return index.node;
    }

    /** The nearest node on one side of the key, or null. With no key, the first node from above or the last. */
    Node<K, V> nearest(Object key, boolean above, boolean inclusive) {
        if (key == null && above) return top.node.next;
        Node<K, V> before = approach(key);
        Node<K, V> after;
        while ((after = before.next) != null) {
            int side = key == null ? 1 : compare(key, after.key);
            if (side == 0 && inclusive) return after;
            if (side < 0 || side == 0 && !above) break;
            before = after;
        }
        return above ? after : before.key == null ? null : before;
    }

    V get(Object key) {
        Node<K, V> node = nearest(Objects.requireNonNull(key), true, true);
        return node != null && compare(key, node.key) == 0 ? node.value : null;
    }

    private Node<K, V> lastBefore(Object key) {
        Node<K, V> node = approach(Objects.requireNonNull(key));
        while (node.next != null && compare(key, node.next.key) > 0) node = node.next;
        return node;
    }

    /** In how many lanes a new node has a place. It opens at most one new lane. */
    private int randomHeight() {
        dice = dice * 1664525 + 1013904223;
        return Math.min(lanes + 1, Math.max(0, Integer.numberOfLeadingZeros(dice) - 1));
    }

    synchronized V put(K key, V value) {
        Objects.requireNonNull(value);
        Node<K, V> before = lastBefore(key);
        Node<K, V> node = before.next;
        if (node != null && compare(key, node.key) == 0) {
            V old = node.value;
            node.value = value;
            return old;
        }
        before.next = node = new Node<>(key, value, node);
        size++;
        int height = randomHeight();
        if (height > lanes) {
            top = new Index<>(top.node, top);
            lanes++;
        }
        if (height > 0) addIndices(node, height, top, lanes);
        return null;
    }

    /** Works from the lowest lane up. Gives the node's index in this lane, or in the highest that it reaches. */
    private Index<K, V> addIndices(Node<K, V> node, int height, Index<K, V> start, int lane) {
        Index<K, V> left = along(start, node.key);
        Index<K, V> below = left.down == null ? null : addIndices(node, height, left.down, lane - 1);
        if (lane > height) return below;
        Index<K, V> index = new Index<>(node, below);
        index.right = left.right;
        return left.right = index;
    }

    synchronized V remove(Object key) {
        Node<K, V> before = lastBefore(key);
        Node<K, V> node = before.next;
        if (node == null || compare(key, node.key) != 0) return null;
        for (Index<K, V> left = top; left != null; left = left.down) {
            left = along(left, key);
            if (left.right != null && left.right.node == node) left.right = left.right.right;
        }
        V old = node.value;
        node.value = null;
        before.next = node.next;
        size--;
        return old;
    }

    private synchronized void writeObject(ObjectOutputStream out) throws IOException {
        out.defaultWriteObject();
        out.writeInt(size);
        for (Node<K, V> node = top.node.next; node != null; node = node.next) {
            out.writeObject(node.key);
            out.writeObject(node.value);
        }
    }

    private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
        in.defaultReadObject();
        top = emptyLane();
        lanes = 1;
        SerialForms.readEntries(in, SerialForms.readSize(in), this::put);
    }
}

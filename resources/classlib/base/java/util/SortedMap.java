package java.util;

/** A map that iterates in ascending order of keys. */
public interface SortedMap<K, V> extends SequencedMap<K, V> {
    Comparator<? super K> comparator();
    K firstKey();
    K lastKey();
    SortedMap<K, V> subMap(K from, K to);
    SortedMap<K, V> headMap(K to);
    SortedMap<K, V> tailMap(K from);

    /** A copy, where a navigable map gives a view. */
    default SortedMap<K, V> reversed() {
        TreeMap<K, V> copy = new TreeMap<K, V>(this);
        return copy.descendingMap();
    }
}

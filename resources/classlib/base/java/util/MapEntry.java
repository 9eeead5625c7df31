package java.util;

/** How entries compare and print. It has no fields, so it adds nothing to a node's size. */
abstract class MapEntry<K, V> implements Map.Entry<K, V> {
    public boolean equals(Object other) {
        if (!(other instanceof Map.Entry)) return false;
        Map.Entry<?, ?> entry = (Map.Entry<?, ?>) other;
        return Objects.equals(getKey(), entry.getKey()) && Objects.equals(getValue(), entry.getValue());
    }

    public int hashCode() { return Objects.hashCode(getKey()) ^ Objects.hashCode(getValue()); }

    public String toString() { return getKey() + "=" + getValue(); }
}

package java.util;

/** A map's keys, values and entries as collections. They hold nothing themselves: a change to one changes the map. */
final class MapViews {
    private MapViews() {}

    static String describe(Map<?, ?> map) {
        StringBuilder text = new StringBuilder("{");
        String separator = "";
        for (Map.Entry<?, ?> entry : map.entrySet()) {
            text.append(separator).append(entry.getKey() == map ? "(this Map)" : entry.getKey());
            text.append('=').append(entry.getValue() == map ? "(this Map)" : entry.getValue());
            separator = ", ";
        }
        return text.append('}').toString();
    }

    /** A map completes this with an iterator. */
    abstract static class Entries<K, V> extends AbstractSet<Map.Entry<K, V>> {
        abstract Map<K, V> map();

        public int size() { return map().size(); }

        public void clear() { map().clear(); }

        public boolean contains(Object candidate) {
            if (!(candidate instanceof Map.Entry)) return false;
            Map.Entry<?, ?> entry = (Map.Entry<?, ?>) candidate;
            return map().containsKey(entry.getKey()) && Objects.equals(map().get(entry.getKey()), entry.getValue());
        }

        public boolean remove(Object entry) {
            boolean found = contains(entry);
            if (found) map().remove(((Map.Entry<?, ?>) entry).getKey());
            return found;
        }
    }

    static class Keys<K, V> extends AbstractSet<K> {
        final Map<K, V> map;

        Keys(Map<K, V> map) { this.map = map; }

        public int size() { return map.size(); }

        public void clear() { map.clear(); }

        public boolean contains(Object key) { return map.containsKey(key); }

        public boolean remove(Object key) {
            boolean found = map.containsKey(key);
            map.remove(key);
            return found;
        }

        public Iterator<K> iterator() { return new Halves<K>(map, true); }
    }

    static final class Values<K, V> extends AbstractCollection<V> {
        private final Map<K, V> map;

        Values(Map<K, V> map) { this.map = map; }

        public int size() { return map.size(); }

        public void clear() { map.clear(); }

        public Iterator<V> iterator() { return new Halves<V>(map, false); }
    }

    /** Gives the key or the value of each entry. */
    private static final class Halves<T> implements Iterator<T> {
        private final Iterator<? extends Map.Entry<?, ?>> entries;
        private final boolean keys;

        Halves(Map<?, ?> map, boolean keys) {
            entries = map.entrySet().iterator();
            this.keys = keys;
        }

        public boolean hasNext() { return entries.hasNext(); }

        @SuppressWarnings("unchecked")
        public T next() {
            return (T) (keys ? entries.next().getKey() : entries.next().getValue());
        }

        public void remove() { entries.remove(); }
    }
}

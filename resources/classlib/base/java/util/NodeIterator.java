package java.util;

/** Walks a map from node to node, and fails fast if the map is changed by anything but this iterator. */
abstract class NodeIterator<K, V, N extends Map.Entry<K, V>> implements Iterator<Map.Entry<K, V>> {
    private N upcoming;
    private N lastReturned;
    private int expectedModCount;

    NodeIterator(N first, int modCount) {
        upcoming = first;
        expectedModCount = modCount;
    }

    abstract N after(N node);
    abstract int modCount();
    abstract void delete(N node);

    public final boolean hasNext() { return upcoming != null; }

    public final N next() {
        if (modCount() != expectedModCount) throw new ConcurrentModificationException();
        if (upcoming == null) throw new NoSuchElementException();
        lastReturned = upcoming;
        upcoming = after(upcoming);
        return lastReturned;
    }

    public final void remove() {
        if (lastReturned == null) throw new IllegalStateException();
        if (modCount() != expectedModCount) throw new ConcurrentModificationException();
        delete(lastReturned);
        lastReturned = null;
        expectedModCount = modCount();
    }
}

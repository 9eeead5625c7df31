package java.util;

import java.util.function.Consumer;

/** Makes spliterators from collections and iterators. */
public final class Spliterators {
    private Spliterators() {}

    /** The collection's iterator is made only when the first element is asked for. */
    public static <T> Spliterator<T> spliterator(Collection<? extends T> source, int characteristics) {
        return new OverIterator<T>(source, null, characteristics | Spliterator.SIZED | Spliterator.SUBSIZED);
    }

    public static <T> Spliterator<T> spliteratorUnknownSize(Iterator<? extends T> source, int characteristics) {
        return new OverIterator<T>(null, source, characteristics & ~(Spliterator.SIZED | Spliterator.SUBSIZED));
    }

    private static final class OverIterator<T> implements Spliterator<T> {
        private final Collection<? extends T> collection;
        private final int characteristics;
        private Iterator<? extends T> iterator;

        OverIterator(Collection<? extends T> collection, Iterator<? extends T> iterator, int characteristics) {
            this.collection = collection;
            this.iterator = iterator;
            this.characteristics = characteristics;
        }

        public boolean tryAdvance(Consumer<? super T> action) {
            if (iterator == null) iterator = collection.iterator();
            if (!iterator.hasNext()) return false;
            action.accept(iterator.next());
            return true;
        }

        public Spliterator<T> trySplit() { return null; }

        public long estimateSize() { return collection == null ? Long.MAX_VALUE : collection.size(); }

        public int characteristics() { return characteristics; }
    }
}

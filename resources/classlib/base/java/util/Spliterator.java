package java.util;

import java.util.function.Consumer;

/** The source of a stream. Streams here run on one thread, so nothing ever asks one to split. */
public interface Spliterator<T> {
    int DISTINCT = 0x1;
    int SORTED = 0x4;
    int ORDERED = 0x10;
    int SIZED = 0x40;
    int NONNULL = 0x100;
    int IMMUTABLE = 0x400;
    int CONCURRENT = 0x1000;
    int SUBSIZED = 0x4000;

    boolean tryAdvance(Consumer<? super T> action);
    Spliterator<T> trySplit();
    long estimateSize();
    int characteristics();

    default void forEachRemaining(Consumer<? super T> action) {
        boolean more = true;
        while (more) more = tryAdvance(action);
    }

    default boolean hasCharacteristics(int wanted) { return (characteristics() & wanted) == wanted; }

    default long getExactSizeIfKnown() { return hasCharacteristics(SIZED) ? estimateSize() : -1; }
}

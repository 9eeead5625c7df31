package java.util.stream;

import java.util.Spliterator;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/** Makes a stream from a spliterator. */
public final class StreamSupport {
    private StreamSupport() {}

    public static <T> Stream<T> stream(Spliterator<T> elements, boolean parallel) {
        LongSupplier size = elements::getExactSizeIfKnown;
        return over(elements instanceof Pipeline.Unsplit ? Stage.opening(atOnce -> open(elements, atOnce), size)
                                                         : new Stage(open(elements, false), size),
                parallel);
    }

    public static <T> Stream<T> stream(
            Supplier<? extends Spliterator<T>> source, int characteristics, boolean parallel) {
        return over(Stage.opening(atOnce -> open(source.get(), atOnce), () -> Stage.UNKNOWN), parallel);
    }

    private static <T> Stream<T> over(Stage stage, boolean parallel) {
        stage.setParallel(parallel);
        return new ReferencePipeline<T>(stage);
    }

    private static <T> Source open(Spliterator<T> elements, boolean allAtOnce) {
        if (allAtOnce && elements instanceof Pipeline.Unsplit) ((Pipeline<?, ?>.Unsplit) elements).prepareForTheRest();
        Cursor held = new Cursor();
        Consumer<T> hold = element -> held.object = element;
        return cursor -> {
            boolean more = elements.tryAdvance(hold);
            cursor.object = held.object;
            return more;
        };
    }

    public static IntStream intStream(Spliterator.OfInt elements, boolean parallel) {
        return stream(elements, parallel).mapToInt(value -> value);
    }

    public static LongStream longStream(Spliterator.OfLong elements, boolean parallel) {
        return stream(elements, parallel).mapToLong(value -> value);
    }

    public static DoubleStream doubleStream(Spliterator.OfDouble elements, boolean parallel) {
        return stream(elements, parallel).mapToDouble(value -> value);
    }
}

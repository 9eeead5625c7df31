package java.util.stream;

import java.util.Spliterator;
import java.util.function.Consumer;

/** Makes a stream from a spliterator. */
public final class StreamSupport {
    private StreamSupport() {}

    public static <T> Stream<T> stream(Spliterator<T> elements, boolean parallel) {
        Cursor held = new Cursor();
        Consumer<T> hold = element -> held.object = element;
        Stage stage = new Stage(cursor -> {
            boolean more = elements.tryAdvance(hold);
            cursor.object = held.object;
            return more;
        }, elements::getExactSizeIfKnown);
        stage.setParallel(parallel);
        return new ReferencePipeline<T>(stage);
    }
}

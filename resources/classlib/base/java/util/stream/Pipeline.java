package java.util.stream;

import java.util.NoSuchElementException;
import java.util.Spliterator;
import jvmlab.vm.Traits;

/** A typed face on a stage. These are the operations that never look at an element. */
abstract class Pipeline<T, S extends BaseStream<T, S>> implements BaseStream<T, S> {
    final Stage stage;

    Pipeline(Stage stage) { this.stage = stage; }

    /** A stream of this one's kind. */
    abstract S on(Stage next);

    public boolean isParallel() { return stage.isParallel(); }

    public S sequential() {
        stage.setParallel(false);
        return unordered();
    }

    public S parallel() {
        stage.setParallel(true);
        return unordered();
    }

    public S unordered() { return on(stage); }

    public S onClose(Runnable closer) {
        stage.onClose(closer);
        return unordered();
    }

    public void close() { stage.close(); }

    public S limit(long count) { return on(stage.limit(count)); }

    public S skip(long count) { return on(stage.skip(count)); }

    public long count() { return stage.count(); }

    /** The elements, for one who takes them singly. */
    final Source pulled() {
        if (this instanceof Stream) return stage.pulled(Backlog.Kind.OBJECT);
        return stage.pulled(this instanceof DoubleStream ? Backlog.Kind.REAL : Backlog.Kind.WHOLE);
    }

    /** The part of an iterator that looks one element ahead. */
    class Lookahead {
        private final Source source = pulled();
        private final Cursor cursor = new Cursor();
        private boolean holding;

        public boolean hasNext() {
            holding = holding || source.advance(cursor);
            return holding;
        }

        void prepareForTheRest() {
            if (Traits.isOn("collections.iteratorsPushTheRest")) stage.keepNoBacklog();
        }

        Cursor nextCursor() {
            if (!hasNext()) throw new NoSuchElementException();
            holding = false;
            return cursor;
        }
    }

    /** The part of a spliterator that is the same for all kinds of element. */
    abstract class Unsplit extends Lookahead {
        public long estimateSize() { return Long.MAX_VALUE; }

        public int characteristics() { return Spliterator.ORDERED; }

        void prepareForTheRest() { stage.keepNoBacklog(); }
    }
}

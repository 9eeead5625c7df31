package java.util.stream;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Spliterator;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;

/** A stream whose elements are in the cursor's place for objects. */
final class ReferencePipeline<T> extends Pipeline<T, Stream<T>> implements Stream<T> {
    ReferencePipeline(Stage stage) { super(stage); }

    Stream<T> on(Stage next) { return new ReferencePipeline<T>(next); }

    private T read(Cursor cursor) { return cursor.get(); }

    private Optional<T> optional(Cursor cursor) {
        return cursor == null ? Optional.empty() : Optional.of(read(cursor));
    }

    public Stream<T> filter(Predicate<? super T> wanted) {
        return on(stage.filter(cursor -> wanted.test(read(cursor))));
    }

    public <R> Stream<R> map(Function<? super T, ? extends R> change) {
        return new ReferencePipeline<R>(stage.map(cursor -> cursor.object = change.apply(read(cursor))));
    }

    public <R> Stream<R> flatMap(Function<? super T, ? extends Stream<? extends R>> expand) {
        return new ReferencePipeline<R>(expanded(expand));
    }

    private Stage expanded(Function<? super T, ? extends BaseStream<?, ?>> expand) {
        return stage.flatMap(cursor -> expand.apply(read(cursor)));
    }

    public <R> Stream<R> mapMulti(BiConsumer<? super T, ? super Consumer<R>> expand) {
        return flatMap(element -> {
            Builder<R> results = Stream.builder();
            expand.accept(element, results);
            return results.build();
        });
    }

    public IntStream mapToInt(ToIntFunction<? super T> change) {
        return new IntPipeline(stage.map(cursor -> cursor.setInt(change.applyAsInt(read(cursor)))));
    }

    public IntStream flatMapToInt(Function<? super T, ? extends IntStream> expand) {
        return new IntPipeline(expanded(expand));
    }

    public LongStream mapToLong(ToLongFunction<? super T> change) {
        return new LongPipeline(stage.map(cursor -> cursor.setLong(change.applyAsLong(read(cursor)))));
    }

    public LongStream flatMapToLong(Function<? super T, ? extends LongStream> expand) {
        return new LongPipeline(expanded(expand));
    }

    public DoubleStream mapToDouble(ToDoubleFunction<? super T> change) {
        return new DoublePipeline(stage.map(cursor -> cursor.setDouble(change.applyAsDouble(read(cursor)))));
    }

    public DoubleStream flatMapToDouble(Function<? super T, ? extends DoubleStream> expand) {
        return new DoublePipeline(expanded(expand));
    }

    public Stream<T> distinct() { return on(stage.distinct(cursor -> cursor.object, false)); }

    public Stream<T> sorted() { return sorted(null); }

    public Stream<T> sorted(Comparator<? super T> order) {
        return on(stage.sorted(order == null, before -> {
            List<T> all = gather(before);
            all.sort(order);
            return all.stream();
        }));
    }

    private List<T> gather(Stage from) {
        List<T> all = new ArrayList<>(from.expectedCount());
        from.forEach(cursor -> all.add(read(cursor)));
        return all;
    }

    public Stream<T> peek(Consumer<? super T> action) { return on(stage.peek(cursor -> action.accept(read(cursor)))); }

    public Stream<T> takeWhile(Predicate<? super T> wanted) {
        return on(stage.takeWhile(cursor -> wanted.test(read(cursor))));
    }

    public Stream<T> dropWhile(Predicate<? super T> unwanted) {
        return on(stage.dropWhile(cursor -> unwanted.test(read(cursor))));
    }

    public void forEach(Consumer<? super T> action) { stage.forEachInAnyOrder(cursor -> action.accept(read(cursor))); }

    public void forEachOrdered(Consumer<? super T> action) { stage.forEach(cursor -> action.accept(read(cursor))); }

    public Object[] toArray() { return gather(stage).toArray(); }

    public <A> A[] toArray(IntFunction<A[]> newArray) {
        List<T> all = gather(stage);
        return all.toArray(newArray.apply(all.size()));
    }

    public Optional<T> reduce(BinaryOperator<T> combine) {
        return optional(stage.reduce((result, cursor) -> result.object = combine.apply(read(result), read(cursor))));
    }

    public <U> U reduce(U identity, BiFunction<U, ? super T, U> absorb, BinaryOperator<U> combine) {
        Cursor result = new Cursor();
        result.object = identity;
        forEachOrdered(element -> result.object = absorb.apply(result.<U>get(), element));
        return result.get();
    }

    public <R> R collect(Supplier<R> make, BiConsumer<R, ? super T> absorb, BiConsumer<R, R> combine) {
        R result = make.get();
        stage.forEach(cursor -> absorb.accept(result, read(cursor)));
        return result;
    }

    public boolean anyMatch(Predicate<? super T> test) { return stage.any(cursor -> test.test(read(cursor))); }

    public Optional<T> findFirst() { return optional(stage.first()); }

    public Iterator<T> iterator() { return new Elements(); }

    public Spliterator<T> spliterator() { return new Steps(); }

    private final class Steps extends Unsplit implements Spliterator<T> {
        public Spliterator<T> trySplit() { return null; }

        public boolean tryAdvance(Consumer<? super T> action) {
            if (!hasNext()) return false;
            action.accept(read(nextCursor()));
            return true;
        }

        public void forEachRemaining(Consumer<? super T> action) {
            prepareForTheRest();
            Spliterator.super.forEachRemaining(action);
        }
    }

    private final class Elements extends Lookahead implements Iterator<T> {
        public T next() { return read(nextCursor()); }

        public void forEachRemaining(Consumer<? super T> action) {
            prepareForTheRest();
            Iterator.super.forEachRemaining(action);
        }
    }
}

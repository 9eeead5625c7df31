package java.util.stream;

import java.util.Arrays;
import java.util.OptionalLong;
import java.util.PrimitiveIterator;
import java.util.Spliterator;
import java.util.function.LongBinaryOperator;
import java.util.function.LongConsumer;
import java.util.function.LongFunction;
import java.util.function.LongPredicate;
import java.util.function.LongToDoubleFunction;
import java.util.function.LongToIntFunction;
import java.util.function.LongUnaryOperator;
import java.util.function.Predicate;

/** A stream whose elements pass through the cursor as longs. */
final class LongPipeline extends Pipeline<Long, LongStream> implements LongStream {
    LongPipeline(Stage stage) { super(stage); }

    LongStream on(Stage next) { return new LongPipeline(next); }

    private static Predicate<Cursor> asked(LongPredicate test) { return cursor -> test.test(cursor.asLong()); }

    private static OptionalLong optional(Cursor cursor) {
        return cursor == null ? OptionalLong.empty() : OptionalLong.of(cursor.asLong());
    }

    public LongStream filter(LongPredicate wanted) { return on(stage.filter(asked(wanted))); }

    public LongStream takeWhile(LongPredicate wanted) { return on(stage.takeWhile(asked(wanted))); }

    public LongStream dropWhile(LongPredicate unwanted) { return on(stage.dropWhile(asked(unwanted))); }

    public LongStream map(LongUnaryOperator change) {
        return on(stage.map(cursor -> cursor.setLong(change.applyAsLong(cursor.asLong()))));
    }

    public <U> Stream<U> mapToObj(LongFunction<? extends U> change) {
        return new ReferencePipeline<U>(stage.map(cursor -> cursor.object = change.apply(cursor.asLong())));
    }

    public IntStream mapToInt(LongToIntFunction change) {
        return new IntPipeline(stage.map(cursor -> cursor.setInt(change.applyAsInt(cursor.asLong()))));
    }

    public DoubleStream mapToDouble(LongToDoubleFunction change) {
        return new DoublePipeline(stage.map(cursor -> cursor.setDouble(change.applyAsDouble(cursor.asLong()))));
    }

    public LongStream flatMap(LongFunction<? extends LongStream> expand) {
        return on(stage.flatMap(cursor -> expand.apply(cursor.asLong())));
    }

    public LongStream distinct() { return on(stage.distinct(Cursor::asLong, true)); }

    public LongStream sorted() {
        return on(stage.sorted(true, before -> {
            long[] all = on(before).toArray();
            Arrays.sort(all);
            return Arrays.stream(all);
        }));
    }

    public LongStream peek(LongConsumer action) { return on(stage.peek(cursor -> action.accept(cursor.asLong()))); }

    public Stream<Long> boxed() {
        return new ReferencePipeline<Long>(stage.boxed(cursor -> cursor.object = cursor.asLong()));
    }

    public void forEach(LongConsumer action) { stage.forEachInAnyOrder(cursor -> action.accept(cursor.asLong())); }

    public void forEachOrdered(LongConsumer action) { stage.forEach(cursor -> action.accept(cursor.asLong())); }

    public long[] toArray() {
        long[] all = new long[stage.expectedCount()];
        int count = 0;
        for (PrimitiveIterator.OfLong each = iterator(); each.hasNext();) {
            if (count == all.length) all = Arrays.copyOf(all, 2 * count + 1);
            all[count++] = each.nextLong();
        }
        return count == all.length ? all : Arrays.copyOf(all, count);
    }

    public OptionalLong reduce(LongBinaryOperator combine) {
        return optional(stage.reduce(
                (result, cursor) -> result.setLong(combine.applyAsLong(result.asLong(), cursor.asLong()))));
    }

    public OptionalLong findFirst() { return optional(stage.first()); }

    public PrimitiveIterator.OfLong iterator() { return new Elements(); }

    public Spliterator.OfLong spliterator() { return new Steps(); }

    private final class Steps extends Unsplit implements Spliterator.OfLong {
        public Spliterator.OfLong trySplit() { return null; }

        public boolean tryAdvance(LongConsumer action) {
            if (!hasNext()) return false;
            action.accept(nextCursor().asLong());
            return true;
        }

        public void forEachRemaining(LongConsumer action) {
            prepareForTheRest();
            Spliterator.OfLong.super.forEachRemaining(action);
        }
    }

    private final class Elements extends Lookahead implements PrimitiveIterator.OfLong {
        public long nextLong() { return nextCursor().asLong(); }

        public void forEachRemaining(LongConsumer action) {
            prepareForTheRest();
            PrimitiveIterator.OfLong.super.forEachRemaining(action);
        }
    }
}

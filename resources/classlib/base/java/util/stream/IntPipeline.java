package java.util.stream;

import java.util.Arrays;
import java.util.OptionalInt;
import java.util.PrimitiveIterator;
import java.util.Spliterator;
import java.util.function.IntBinaryOperator;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;

/** A stream whose elements pass through the cursor as ints. */
final class IntPipeline extends Pipeline<Integer, IntStream> implements IntStream {
    IntPipeline(Stage stage) { super(stage); }

    IntStream on(Stage next) { return new IntPipeline(next); }

    private static Predicate<Cursor> asked(IntPredicate test) { return cursor -> test.test(cursor.asInt()); }

    private static OptionalInt optional(Cursor cursor) {
        return cursor == null ? OptionalInt.empty() : OptionalInt.of(cursor.asInt());
    }

    public IntStream filter(IntPredicate wanted) { return on(stage.filter(asked(wanted))); }

    public IntStream takeWhile(IntPredicate wanted) { return on(stage.takeWhile(asked(wanted))); }

    public IntStream dropWhile(IntPredicate unwanted) { return on(stage.dropWhile(asked(unwanted))); }

    public IntStream map(IntUnaryOperator change) {
        return on(stage.map(cursor -> cursor.setInt(change.applyAsInt(cursor.asInt()))));
    }

    public <U> Stream<U> mapToObj(IntFunction<? extends U> change) {
        return new ReferencePipeline<U>(stage.map(cursor -> cursor.object = change.apply(cursor.asInt())));
    }

    public LongStream mapToLong(IntToLongFunction change) {
        return new LongPipeline(stage.map(cursor -> cursor.setLong(change.applyAsLong(cursor.asInt()))));
    }

    public DoubleStream mapToDouble(IntToDoubleFunction change) {
        return new DoublePipeline(stage.map(cursor -> cursor.setDouble(change.applyAsDouble(cursor.asInt()))));
    }

    public IntStream flatMap(IntFunction<? extends IntStream> expand) {
        return on(stage.flatMap(cursor -> expand.apply(cursor.asInt())));
    }

    public IntStream distinct() { return on(stage.distinct(Cursor::asInt, true)); }

    public IntStream sorted() {
        return on(stage.sorted(true, before -> {
            int[] all = on(before).toArray();
            Arrays.sort(all);
            return Arrays.stream(all);
        }));
    }

    public IntStream peek(IntConsumer action) { return on(stage.peek(cursor -> action.accept(cursor.asInt()))); }

    public Stream<Integer> boxed() {
        return new ReferencePipeline<Integer>(stage.boxed(cursor -> cursor.object = cursor.asInt()));
    }

    public void forEach(IntConsumer action) { stage.forEachInAnyOrder(cursor -> action.accept(cursor.asInt())); }

    public void forEachOrdered(IntConsumer action) { stage.forEach(cursor -> action.accept(cursor.asInt())); }

    public int[] toArray() {
        int[] all = new int[stage.expectedCount()];
        int count = 0;
        for (PrimitiveIterator.OfInt each = iterator(); each.hasNext();) {
            if (count == all.length) all = Arrays.copyOf(all, 2 * count + 1);
            all[count++] = each.nextInt();
        }
        return count == all.length ? all : Arrays.copyOf(all, count);
    }

    public OptionalInt reduce(IntBinaryOperator combine) {
        return optional(
                stage.reduce((result, cursor) -> result.setInt(combine.applyAsInt(result.asInt(), cursor.asInt()))));
    }

    public OptionalInt findFirst() { return optional(stage.first()); }

    public PrimitiveIterator.OfInt iterator() { return new Elements(); }

    public Spliterator.OfInt spliterator() { return new Steps(); }

    private final class Steps extends Unsplit implements Spliterator.OfInt {
        public Spliterator.OfInt trySplit() { return null; }

        public boolean tryAdvance(IntConsumer action) {
            if (!hasNext()) return false;
            action.accept(nextCursor().asInt());
            return true;
        }

        public void forEachRemaining(IntConsumer action) {
            prepareForTheRest();
            Spliterator.OfInt.super.forEachRemaining(action);
        }
    }

    private final class Elements extends Lookahead implements PrimitiveIterator.OfInt {
        public int nextInt() { return nextCursor().asInt(); }

        public void forEachRemaining(IntConsumer action) {
            prepareForTheRest();
            PrimitiveIterator.OfInt.super.forEachRemaining(action);
        }
    }
}

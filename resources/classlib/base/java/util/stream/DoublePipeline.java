package java.util.stream;

import java.util.Arrays;
import java.util.OptionalDouble;
import java.util.PrimitiveIterator;
import java.util.Spliterator;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleFunction;
import java.util.function.DoublePredicate;
import java.util.function.DoubleToIntFunction;
import java.util.function.DoubleToLongFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Predicate;

/** A stream whose elements pass through the cursor as doubles. */
final class DoublePipeline extends Pipeline<Double, DoubleStream> implements DoubleStream {
    DoublePipeline(Stage stage) { super(stage); }

    DoubleStream on(Stage next) { return new DoublePipeline(next); }

    private static Predicate<Cursor> asked(DoublePredicate test) { return cursor -> test.test(cursor.asDouble()); }

    private static OptionalDouble optional(Cursor cursor) {
        return cursor == null ? OptionalDouble.empty() : OptionalDouble.of(cursor.asDouble());
    }

    public DoubleStream filter(DoublePredicate wanted) { return on(stage.filter(asked(wanted))); }

    public DoubleStream takeWhile(DoublePredicate wanted) { return on(stage.takeWhile(asked(wanted))); }

    public DoubleStream dropWhile(DoublePredicate unwanted) { return on(stage.dropWhile(asked(unwanted))); }

    public DoubleStream map(DoubleUnaryOperator change) {
        return on(stage.map(cursor -> cursor.setDouble(change.applyAsDouble(cursor.asDouble()))));
    }

    public <U> Stream<U> mapToObj(DoubleFunction<? extends U> change) {
        return new ReferencePipeline<U>(stage.map(cursor -> cursor.object = change.apply(cursor.asDouble())));
    }

    public IntStream mapToInt(DoubleToIntFunction change) {
        return new IntPipeline(stage.map(cursor -> cursor.setInt(change.applyAsInt(cursor.asDouble()))));
    }

    public LongStream mapToLong(DoubleToLongFunction change) {
        return new LongPipeline(stage.map(cursor -> cursor.setLong(change.applyAsLong(cursor.asDouble()))));
    }

    public DoubleStream flatMap(DoubleFunction<? extends DoubleStream> expand) {
        return on(stage.flatMap(cursor -> expand.apply(cursor.asDouble())));
    }

    public DoubleStream distinct() { return on(stage.distinct(Cursor::asDouble, true)); }

    public DoubleStream sorted() {
        return on(stage.sorted(true, before -> {
            double[] all = on(before).toArray();
            Arrays.sort(all);
            return Arrays.stream(all);
        }));
    }

    public DoubleStream peek(DoubleConsumer action) {
        return on(stage.peek(cursor -> action.accept(cursor.asDouble())));
    }

    public Stream<Double> boxed() {
        return new ReferencePipeline<Double>(stage.boxed(cursor -> cursor.object = cursor.asDouble()));
    }

    public void forEach(DoubleConsumer action) { stage.forEachInAnyOrder(cursor -> action.accept(cursor.asDouble())); }

    public void forEachOrdered(DoubleConsumer action) { stage.forEach(cursor -> action.accept(cursor.asDouble())); }

    public double[] toArray() {
        double[] all = new double[stage.expectedCount()];
        int count = 0;
        for (PrimitiveIterator.OfDouble each = iterator(); each.hasNext();) {
            if (count == all.length) all = Arrays.copyOf(all, 2 * count + 1);
            all[count++] = each.nextDouble();
        }
        return count == all.length ? all : Arrays.copyOf(all, count);
    }

    public OptionalDouble reduce(DoubleBinaryOperator combine) {
        return optional(stage.reduce(
                (result, cursor) -> result.setDouble(combine.applyAsDouble(result.asDouble(), cursor.asDouble()))));
    }

    public OptionalDouble findFirst() { return optional(stage.first()); }

    public PrimitiveIterator.OfDouble iterator() { return new Elements(); }

    public Spliterator.OfDouble spliterator() { return new Steps(); }

    private final class Steps extends Unsplit implements Spliterator.OfDouble {
        public Spliterator.OfDouble trySplit() { return null; }

        public boolean tryAdvance(DoubleConsumer action) {
            if (!hasNext()) return false;
            action.accept(nextCursor().asDouble());
            return true;
        }

        public void forEachRemaining(DoubleConsumer action) {
            prepareForTheRest();
            Spliterator.OfDouble.super.forEachRemaining(action);
        }
    }

    private final class Elements extends Lookahead implements PrimitiveIterator.OfDouble {
        public double nextDouble() { return nextCursor().asDouble(); }

        public void forEachRemaining(DoubleConsumer action) {
            prepareForTheRest();
            PrimitiveIterator.OfDouble.super.forEachRemaining(action);
        }
    }
}

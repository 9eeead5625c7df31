package java.util.stream;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Supplier;

/** A recipe for gathering a stream: make a container, put each element in, and finish it. */
public interface Collector<T, A, R> {
    enum Characteristics { CONCURRENT, UNORDERED, IDENTITY_FINISH }

    Supplier<A> supplier();
    BiConsumer<A, T> accumulator();
    BinaryOperator<A> combiner();
    Function<A, R> finisher();
    Set<Characteristics> characteristics();

    static <T, R> Collector<T, R, R> of(Supplier<R> supplier, BiConsumer<R, T> accumulator, BinaryOperator<R> combiner,
            Characteristics... characteristics) {
        return of(supplier, accumulator, combiner, Function.identity(), characteristics);
    }

    static <T, A, R> Collector<T, A, R> of(Supplier<A> supplier, BiConsumer<A, T> accumulator,
            BinaryOperator<A> combiner, Function<A, R> finisher, Characteristics... characteristics) {
        return new Collector<T, A, R>() {
            public Supplier<A> supplier() { return supplier; }
            public BiConsumer<A, T> accumulator() { return accumulator; }
            public BinaryOperator<A> combiner() { return combiner; }
            public Function<A, R> finisher() { return finisher; }
            public Set<Characteristics> characteristics() { return new HashSet<>(Arrays.asList(characteristics)); }
        };
    }
}

package java.util.stream;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;

/** The usual ways to gather a stream. Streams here are never split, so these collectors have no combiner. */
@SuppressWarnings("unchecked")
public final class Collectors {
    private Collectors() {}

    private static <T, A, R> Collector<T, A, R> collector(
            Supplier<A> make, BiConsumer<A, T> absorb, Function<A, R> finish) {
        return Collector.of(make, absorb, (a, b) -> {
            throw new UnsupportedOperationException("jvmlab's collectors do not combine partial results");
        }, finish);
    }

    /** The downstream collector, fed in another way. */
    private static <T, A, R> Collector<T, A, R> feeding(Collector<?, A, R> downstream, BiConsumer<A, T> absorb) {
        return collector(downstream.supplier(), absorb, downstream.finisher());
    }

    public static <T, C extends Collection<T>> Collector<T, ?, C> toCollection(Supplier<C> make) {
        return Collectors.<T, C, C>collector(make, Collection::add, all -> all);
    }

    public static <T> Collector<T, ?, List<T>> toList() { return toCollection(ArrayList::new); }

    public static <T> Collector<T, ?, Set<T>> toSet() { return toCollection(HashSet::new); }

    public static <T> Collector<T, ?, List<T>> toUnmodifiableList() {
        return collectingAndThen(Collectors.<T>toList(), List::copyOf);
    }

    public static <T> Collector<T, ?, Set<T>> toUnmodifiableSet() {
        return collectingAndThen(Collectors.<T>toSet(), Set::copyOf);
    }

    public static Collector<CharSequence, ?, String> joining() { return joining(""); }

    public static Collector<CharSequence, ?, String> joining(CharSequence delimiter) {
        return joining(delimiter, "", "");
    }

    public static Collector<CharSequence, ?, String> joining(
            CharSequence delimiter, CharSequence prefix, CharSequence suffix) {
        return collector(() -> new StringJoiner(delimiter, prefix, suffix), StringJoiner::add, StringJoiner::toString);
    }

    public static <T, A, R, S> Collector<T, A, S> collectingAndThen(
            Collector<T, A, R> downstream, Function<R, S> finish) {
        return collector(downstream.supplier(), downstream.accumulator(), downstream.finisher().andThen(finish));
    }

    public static <T, U, A, R> Collector<T, ?, R> mapping(
            Function<? super T, ? extends U> change, Collector<? super U, A, R> downstream) {
        return feeding(downstream, (A all, T element) -> downstream.accumulator().accept(all, change.apply(element)));
    }

    public static <T, U, A, R> Collector<T, ?, R> flatMapping(
            Function<? super T, ? extends Stream<? extends U>> expand, Collector<? super U, A, R> downstream) {
        return feeding(downstream,
                (A all, T element)
                        -> Stream.of(element).flatMap(expand).forEach(
                                part -> downstream.accumulator().accept(all, part)));
    }

    public static <T, A, R> Collector<T, ?, R> filtering(
            Predicate<? super T> wanted, Collector<? super T, A, R> downstream) {
        return feeding(downstream, (A all, T element) -> {
            if (wanted.test(element)) downstream.accumulator().accept(all, element);
        });
    }

    public static <T, R1, R2, R> Collector<T, ?, R> teeing(Collector<? super T, ?, R1> first,
            Collector<? super T, ?, R2> second, BiFunction<? super R1, ? super R2, R> merge) {
        return collectingAndThen(
                Collectors.<T>toList(), all -> merge.apply(all.stream().collect(first), all.stream().collect(second)));
    }

    public static <T> Collector<T, ?, Long> counting() { return summingLong(element -> 1); }

    public static <T> Collector<T, ?, IntSummaryStatistics> summarizingInt(ToIntFunction<? super T> value) {
        return collector(IntSummaryStatistics::new,
                (IntSummaryStatistics all, T element) -> all.accept(value.applyAsInt(element)), all -> all);
    }

    public static <T> Collector<T, ?, Integer> summingInt(ToIntFunction<? super T> value) {
        return collectingAndThen(Collectors.<T>summarizingInt(value), all -> (int) all.getSum());
    }

    public static <T> Collector<T, ?, Double> averagingInt(ToIntFunction<? super T> value) {
        return collectingAndThen(Collectors.<T>summarizingInt(value), all -> all.getAverage());
    }

    public static <T> Collector<T, ?, LongSummaryStatistics> summarizingLong(ToLongFunction<? super T> value) {
        return collector(LongSummaryStatistics::new,
                (LongSummaryStatistics all, T element) -> all.accept(value.applyAsLong(element)), all -> all);
    }

    public static <T> Collector<T, ?, Long> summingLong(ToLongFunction<? super T> value) {
        return collectingAndThen(Collectors.<T>summarizingLong(value), all -> all.getSum());
    }

    public static <T> Collector<T, ?, Double> averagingLong(ToLongFunction<? super T> value) {
        return collectingAndThen(Collectors.<T>summarizingLong(value), all -> all.getAverage());
    }

    public static <T> Collector<T, ?, DoubleSummaryStatistics> summarizingDouble(ToDoubleFunction<? super T> value) {
        return collector(DoubleSummaryStatistics::new,
                (DoubleSummaryStatistics all, T element) -> all.accept(value.applyAsDouble(element)), all -> all);
    }

    public static <T> Collector<T, ?, Double> summingDouble(ToDoubleFunction<? super T> value) {
        return collectingAndThen(Collectors.<T>summarizingDouble(value), all -> all.getSum());
    }

    public static <T> Collector<T, ?, Double> averagingDouble(ToDoubleFunction<? super T> value) {
        return collectingAndThen(Collectors.<T>summarizingDouble(value), all -> all.getAverage());
    }

    public static <T> Collector<T, ?, Optional<T>> minBy(Comparator<? super T> order) {
        return reducing(BinaryOperator.minBy(order));
    }

    public static <T> Collector<T, ?, Optional<T>> maxBy(Comparator<? super T> order) {
        return reducing(BinaryOperator.maxBy(order));
    }

    public static <T> Collector<T, ?, Optional<T>> reducing(BinaryOperator<T> combine) {
        return Collectors.<T, Optional<T>>reducing(Optional.empty(), Optional::of,
                (a, b) -> a.isPresent() ? Optional.of(combine.apply(a.get(), b.get())) : b);
    }

    public static <T> Collector<T, ?, T> reducing(T identity, BinaryOperator<T> combine) {
        return reducing(identity, element -> element, combine);
    }

    public static <T, U> Collector<T, ?, U> reducing(
            U identity, Function<? super T, ? extends U> change, BinaryOperator<U> combine) {
        return Collectors.<T, Object[], U>collector(()
                                                            -> new Object[] {identity},
                (result, element)
                        -> result[0] = combine.apply((U) result[0], change.apply(element)),
                result -> (U) result[0]);
    }

    public static <T, K> Collector<T, ?, Map<K, List<T>>> groupingBy(Function<? super T, ? extends K> key) {
        return groupingBy(key, Collectors.<T>toList());
    }

    public static <T, K, A, D> Collector<T, ?, Map<K, D>> groupingBy(
            Function<? super T, ? extends K> key, Collector<? super T, A, D> downstream) {
        return groupingBy(key, HashMap::new, downstream);
    }

    /** The map holds each group's container until the end, when each is replaced by its result. */
    public static <T, K, D, A, M extends Map<K, D>> Collector<T, ?, M> groupingBy(
            Function<? super T, ? extends K> key, Supplier<M> make, Collector<? super T, A, D> downstream) {
        Function<K, A> newGroup = unused -> downstream.supplier().get();
        BiConsumer<M, T> absorb = (groups, element) -> {
            K name = Objects.requireNonNull(key.apply(element), "element cannot be mapped to a null key");
            downstream.accumulator().accept(((Map<K, A>) groups).computeIfAbsent(name, newGroup), element);
        };
        return collector(make, absorb, groups -> {
            ((Map<K, Object>) groups).replaceAll((name, group) -> downstream.finisher().apply((A) group));
            return groups;
        });
    }

    public static <T, K> Collector<T, ?, ConcurrentMap<K, List<T>>> groupingByConcurrent(
            Function<? super T, ? extends K> key) {
        return groupingByConcurrent(key, Collectors.<T>toList());
    }

    public static <T, K, A, D> Collector<T, ?, ConcurrentMap<K, D>> groupingByConcurrent(
            Function<? super T, ? extends K> key, Collector<? super T, A, D> downstream) {
        return groupingBy(key, ConcurrentHashMap::new, downstream);
    }

    public static <T> Collector<T, ?, Map<Boolean, List<T>>> partitioningBy(Predicate<? super T> test) {
        return partitioningBy(test, Collectors.<T>toList());
    }

    public static <T, D, A> Collector<T, ?, Map<Boolean, D>> partitioningBy(
            Predicate<? super T> test, Collector<? super T, A, D> downstream) {
        Collector<T, ?, Map<Boolean, D>> groups = groupingBy(test::test, TreeMap::new, downstream);
        Function<Boolean, D> nothing = side -> downstream.finisher().apply(downstream.supplier().get());
        return collectingAndThen(groups, sides -> {
            sides.computeIfAbsent(false, nothing);
            sides.computeIfAbsent(true, nothing);
            return sides;
        });
    }

    public static <T, K, U> Collector<T, ?, Map<K, U>> toMap(
            Function<? super T, ? extends K> key, Function<? super T, ? extends U> value) {
        return Collectors.<T, Map<K, U>, Map<K, U>>collector(
                HashMap::new, (map, element) -> putOnce(map, key.apply(element), value.apply(element)), map -> map);
    }

    private static <K, U> void putOnce(Map<K, U> map, K key, U value) {
        U old = map.putIfAbsent(key, Objects.requireNonNull(value));
        if (old != null)
            throw new IllegalStateException(
                    "Duplicate key " + key + " (attempted merging values " + old + " and " + value + ")");
    }

    public static <T, K, U> Collector<T, ?, Map<K, U>> toMap(
            Function<? super T, ? extends K> key, Function<? super T, ? extends U> value, BinaryOperator<U> merge) {
        return toMap(key, value, merge, HashMap::new);
    }

    public static <T, K, U, M extends Map<K, U>> Collector<T, ?, M> toMap(Function<? super T, ? extends K> key,
            Function<? super T, ? extends U> value, BinaryOperator<U> merge, Supplier<M> make) {
        return Collectors.<T, M, M>collector(
                make, (map, element) -> map.merge(key.apply(element), value.apply(element), merge), map -> map);
    }

    public static <T, K, U> Collector<T, ?, Map<K, U>> toUnmodifiableMap(
            Function<? super T, ? extends K> key, Function<? super T, ? extends U> value) {
        return collectingAndThen(Collectors.<T, K, U>toMap(key, value), Map::copyOf);
    }

    public static <T, K, U> Collector<T, ?, ConcurrentMap<K, U>> toConcurrentMap(
            Function<? super T, ? extends K> key, Function<? super T, ? extends U> value) {
        return collectingAndThen(Collectors.<T, K, U>toMap(key, value), ConcurrentHashMap::new);
    }

    public static <T, K, U> Collector<T, ?, ConcurrentMap<K, U>> toConcurrentMap(
            Function<? super T, ? extends K> key, Function<? super T, ? extends U> value, BinaryOperator<U> merge) {
        return toMap(key, value, merge, ConcurrentHashMap::new);
    }

    public static <T, K, U, M extends ConcurrentMap<K, U>> Collector<T, ?, M> toConcurrentMap(
            Function<? super T, ? extends K> key, Function<? super T, ? extends U> value, BinaryOperator<U> merge,
            Supplier<M> newMap) {
        return toMap(key, value, merge, newMap);
    }

    public static <T, K, A, D, M extends ConcurrentMap<K, D>> Collector<T, ?, M> groupingByConcurrent(
            Function<? super T, ? extends K> key, Supplier<M> newMap, Collector<? super T, A, D> downstream) {
        return groupingBy(key, newMap, downstream);
    }

    public static <T, K, U> Collector<T, ?, Map<K, U>> toUnmodifiableMap(
            Function<? super T, ? extends K> key, Function<? super T, ? extends U> value, BinaryOperator<U> merge) {
        return collectingAndThen(Collectors.<T, K, U>toMap(key, value, merge), Map::copyOf);
    }
}

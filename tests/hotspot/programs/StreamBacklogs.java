import java.util.*;
import java.util.function.*;
import java.util.stream.*;

/** Whoever takes single elements from a stream with a flatMap has all of one outer element computed, and held. */
public class StreamBacklogs {
    static int made, taken, most;

    static void make() { most = Math.max(most, ++made - taken); }
    static void take(Object element) { taken++; }
    static IntStream ints() { return IntStream.of(100, 200).flatMap(n -> IntStream.range(0, n)).peek(i -> make()); }
    static LongStream longs() { return LongStream.of(100, 200).flatMap(n -> LongStream.range(0, n)).peek(i -> make()); }
    static DoubleStream doubles() { return DoubleStream.of(100, 200).flatMap(n -> Arrays.stream(new double[(int) n])).peek(i -> make()); }
    static Stream<String> texts() { return Stream.of(100, 200).flatMap(n -> Collections.nCopies(n, "a").stream()).peek(i -> make()); }

    static void count(String what, Runnable use) {
        made = taken = most = 0;
        use.run();
        System.out.println(what + ": " + made + " made, " + taken + " taken, at most " + most + " waiting");
    }

    static void spliterator(String kind, Supplier<BaseStream<?, ?>> stream) {
        count(kind + ", one", () -> stream.get().spliterator().tryAdvance(StreamBacklogs::take));
        count(kind + ", the rest", () -> stream.get().spliterator().forEachRemaining(StreamBacklogs::take));
        count(kind + ", one and the rest", () -> {
            Spliterator<?> each = stream.get().spliterator();
            each.tryAdvance(StreamBacklogs::take);
            each.forEachRemaining(StreamBacklogs::take);
        });
    }

    static void stream(String kind, Supplier<Stream<?>> stream) {
        count(kind + ", forEach", () -> stream.get().forEach(StreamBacklogs::take));
        count(kind + ", findFirst", () -> take(stream.get().findFirst()));
        count(kind + ", iterator", () -> take(stream.get().iterator().next()));
        count(kind + ", spliterator, the rest", () -> stream.get().spliterator().forEachRemaining(StreamBacklogs::take));
    }

    public static void main(String[] args) {
        spliterator("objects", StreamBacklogs::texts);
        spliterator("ints", StreamBacklogs::ints);
        spliterator("longs", StreamBacklogs::longs);
        spliterator("doubles", StreamBacklogs::doubles);
        count("unboxed, the rest", () -> ints().spliterator().forEachRemaining((IntConsumer) i -> taken++));
        count("no flatMap, one", () -> Stream.of(1, 2, 3).peek(i -> make()).spliterator().tryAdvance(StreamBacklogs::take));
        count("iterator, one and the rest", () -> {
            Iterator<String> each = texts().iterator();
            take(each.next());
            each.forEachRemaining(StreamBacklogs::take);
        });
        stream("streamed again", () -> StreamSupport.stream(texts().spliterator(), false));
        stream("supplied", () -> StreamSupport.stream(() -> texts().spliterator(), Spliterator.ORDERED, false));
        stream("ints again", () -> StreamSupport.intStream(ints().spliterator(), false).boxed());
        stream("concat", () -> Stream.concat(texts(), texts()));
        stream("concat of concat", () -> Stream.concat(Stream.concat(Stream.empty(), texts()), Stream.empty()));
    }
}

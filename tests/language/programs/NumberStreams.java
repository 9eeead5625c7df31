import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Streams of ints, longs and doubles. */
public class NumberStreams {
    public static void main(String[] args) {
        System.out.println(IntStream.rangeClosed(1, 100).sum() + " "
                + LongStream.rangeClosed(1, 20).reduce(1, (a, b) -> a * b) + " "
                + DoubleStream.generate(() -> 0.1).limit(10).sum());
        System.out.println(IntStream.of(3, 1, 4, 1, 5).summaryStatistics() + " " + IntStream.empty().max() + " "
                + IntStream.range(0, 4).average() + " " + LongStream.of(7).min());
        System.out.println(
                IntStream.range(2, 40).filter(n -> IntStream.range(2, n).noneMatch(d -> n % d == 0)).boxed().toList());
        System.out.println(Stream.iterate(new long[] {0, 1}, pair -> new long[] {pair[1], pair[0] + pair[1]})
                                   .mapToLong(pair -> pair[0])
                                   .dropWhile(n -> n < 5)
                                   .takeWhile(n -> n < 100)
                                   .boxed()
                                   .toList());
        System.out.println("hello world".chars()
                                   .filter(Character::isLetter)
                                   .distinct()
                                   .sorted()
                                   .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append));
        System.out.println(Arrays.toString(IntStream
                                                   .concat(IntStream.iterate(1, n -> n < 30, n -> n * 3),
                                                           IntStream.range(1, 3).flatMap(n -> IntStream.of(n, -n)))
                                                   .asDoubleStream()
                                                   .map(n -> n / 2)
                                                   .sorted()
                                                   .toArray()));
    }
}

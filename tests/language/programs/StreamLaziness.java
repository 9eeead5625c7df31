import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.Stream;

// jdks: 8 17
/** Elements go through a pipeline one at a time, and only as many as are needed. */
public class StreamLaziness {
    static <T> T say(String stage, T value) {
        System.out.print(stage + value + " ");
        return value;
    }

    public static void main(String[] args) {
        Stream<Integer> pipeline =
                Stream.of(5, 2, 8, 3, 6).filter(n -> say("filter", n) % 2 == 0).map(n -> say("map", n) * 10);
        System.out.println("nothing yet");
        System.out.println(pipeline.limit(2).collect(Collectors.toList()));
        System.out.println(
                Stream.of("b", "c", "a").peek(s -> say("in", s)).sorted().peek(s -> say("out", s)).findFirst());
        System.out.println(Stream.iterate(1, n -> say("next", n) * 2).skip(2).anyMatch(n -> n > 10));
        System.out.println(Arrays.asList(1, 2, 3).stream().peek(n -> say("peek", n)).count());
        try {
            pipeline.count();
        } catch (IllegalStateException e) {
            System.out.println(e.getMessage());
        }
        try (Stream<String> closing = Stream.of("x").onClose(() -> System.out.println("closed"))) {
            System.out.println(closing.iterator().next());
        }
    }
}

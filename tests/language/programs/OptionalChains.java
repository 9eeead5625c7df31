import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;

/** Optional, and functions made from functions. */
public class OptionalChains {
    static Optional<Integer> parse(String text) {
        try {
            return Optional.of(Integer.parseInt(text));
        } catch (NumberFormatException e) {
            return Optional.empty();
        }
    }

    public static void main(String[] args) {
        for (String text : new String[] {"12", "-4", "x", null}) {
            Optional<Integer> number = Optional.ofNullable(text).flatMap(OptionalChains::parse).filter(n -> n > 0);
            System.out.println(
                    number + " " + number.map(n -> n * 2).orElse(0) + " " + number.or(() -> parse("1")).get());
        }
        parse("").ifPresentOrElse(System.out::println, () -> System.out.println("nothing"));
        try {
            parse("").orElseThrow();
        } catch (NoSuchElementException e) {
            System.out.println(e);
        }
        Function<Integer, Integer> twice = n -> n * 2;
        Function<Integer, Function<Integer, Integer>> adder = a -> b -> a + b;
        BiFunction<String, Integer, String> repeat = String::repeat;
        System.out.println(twice.andThen(adder.apply(1)).apply(5) + " " + twice.compose(adder.apply(1)).apply(5) + " "
                + repeat.andThen(String::length).apply("ab", 3));
        Predicate<String> blank = String::isBlank;
        System.out.println(blank.negate().and(s -> s.length() < 3).or(Predicate.isEqual("long")).test("long"));
        List<String> names = Arrays.asList("b", null, "A");
        names.sort(Comparator.nullsLast(String::compareToIgnoreCase));
        System.out.println(
                names + " " + Objects.hash(1, "a", null) + " " + Objects.requireNonNullElse(null, "default"));
        System.out.println(new StringJoiner(", ", "{", "}").setEmptyValue("none") + " "
                + new StringJoiner("/").add("a").merge(new StringJoiner("+").add("b").add("c")));
    }
}

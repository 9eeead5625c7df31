import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;

// jdks: 8 17
/** What lambdas capture, the four kinds of method reference, and default methods. */
public class LambdaCapture {
    interface Greeter {
        String name();

        default String greet() { return "Hello, " + name(); }
    }
    interface Polite extends Greeter {
        default String greet() { return Greeter.super.greet() + ", please"; }
    }

    private int calls;

    IntSupplier counter() { return () -> ++calls; }

    static <T> T twice(UnaryOperator<T> step, T value) { return step.apply(step.apply(value)); }

    static Runnable constant() { return () -> {}; }

    public static void main(String[] args) {
        List<Supplier<String>> later = new ArrayList<>();
        for (int i = 0; i < 3; i++) {
            long big = 1L << (20 * i);
            double half = i / 2.0;
            char letter = (char) ('a' + i);
            later.add(() -> letter + ":" + big + ":" + half);
        }
        later.forEach(each -> System.out.println(each.get()));
        LambdaCapture owner = new LambdaCapture();
        owner.counter().getAsInt();
        System.out.println(owner.counter().getAsInt() + " " + (constant() == constant()) + " "
                + (owner.counter() == owner.counter()));
        Function<String, StringBuilder> make = StringBuilder::new;
        IntFunction<int[]> array = int[] ::new;
        ToLongFunction<Integer> widened = Integer::intValue;
        BiFunction<String, Object, String> format = String::format;
        System.out.println(make.apply("abc").reverse() + " " + array.apply(3).length + " " + widened.applyAsLong(7)
                + " " + format.apply("<%s>", 1) + " " + twice("x" ::concat, "y") + " " + twice(Math::abs, -3));
        Polite polite = () -> "Ada";
        System.out.println(polite.greet());
    }
}

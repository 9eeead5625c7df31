import java.io.Serializable;
import java.util.function.*;

/** Has a call site for every bootstrap method that javac uses. */
public class Modern {
    sealed interface Suit permits Color, Point {}

    enum Color implements Suit { RED, BLACK }

    record Point<T>(int x, double y, T label) implements Suit {}

    @FunctionalInterface
    interface Marked extends Serializable { long apply(Integer value); }

    static int match(Suit suit, Object any, Color color) {
        int first = switch (suit) { case Color.RED -> 1; case Color.BLACK -> 2; case Point<?> p -> p.x(); };
        int second = switch (any) { case String s when s.isEmpty() -> 1; case int[] a -> 2; default -> 3; };
        return first + second + switch (color) { case RED -> 1; case Color c -> 2; };
    }

    String join(long count, char letter) {
        Marked widened = Math::abs;
        Function<String, StringBuilder> made = StringBuilder::new;
        Supplier<String> captured = () -> count + "\1" + letter + this;
        return captured.get() + widened + made;
    }
}

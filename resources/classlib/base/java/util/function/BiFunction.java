package java.util.function;

/** Turns two values into one. */
@FunctionalInterface
public interface BiFunction<T, U, R> {
    R apply(T first, U second);

    default<V> BiFunction<T, U, V> andThen(Function<? super R, ? extends V> after) {
        return (first, second) -> after.apply(apply(first, second));
    }
}

package java.util.function;

/** Turns an int into an object. */
@FunctionalInterface
public interface IntFunction<R> {
    R apply(int value);
}

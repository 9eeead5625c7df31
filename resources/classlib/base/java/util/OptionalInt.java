package java.util;

import java.util.function.IntConsumer;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** An Optional for values of type int. */
public final class OptionalInt {
    private final Optional<Integer> boxed;

    private OptionalInt(Integer value) { boxed = Optional.ofNullable(value); }

    public static OptionalInt empty() { return new OptionalInt(null); }

    public static OptionalInt of(int value) { return new OptionalInt(value); }

    public int getAsInt() { return boxed.get(); }

    public boolean isPresent() { return boxed.isPresent(); }

    public int orElse(int fallback) { return isPresent() ? getAsInt() : fallback; }

    public boolean isEmpty() { return boxed.isEmpty(); }

    public int orElseGet(IntSupplier fallback) { return isPresent() ? getAsInt() : fallback.getAsInt(); }

    public int orElseThrow() { return getAsInt(); }

    public <X extends Throwable> int orElseThrow(Supplier<? extends X> failure) throws X {
        return boxed.orElseThrow(failure);
    }

    public void ifPresent(IntConsumer action) { boxed.ifPresent(action::accept); }

    public void ifPresentOrElse(IntConsumer action, Runnable otherwise) {
        boxed.ifPresentOrElse(action::accept, otherwise);
    }

    public IntStream stream() { return boxed.stream().mapToInt(value -> value); }

    public boolean equals(Object other) {
        return other instanceof OptionalInt && boxed.equals(((OptionalInt) other).boxed);
    }

    public int hashCode() { return boxed.hashCode(); }

    public String toString() { return isPresent() ? "OptionalInt[" + getAsInt() + "]" : "OptionalInt.empty"; }
}

package java.util;

import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.LongStream;

/** An Optional for values of type long. */
public final class OptionalLong {
    private final Optional<Long> boxed;

    private OptionalLong(Long value) { boxed = Optional.ofNullable(value); }

    public static OptionalLong empty() { return new OptionalLong(null); }

    public static OptionalLong of(long value) { return new OptionalLong(value); }

    public long getAsLong() { return boxed.get(); }

    public boolean isPresent() { return boxed.isPresent(); }

    public long orElse(long fallback) { return isPresent() ? getAsLong() : fallback; }

    public boolean isEmpty() { return boxed.isEmpty(); }

    public long orElseGet(LongSupplier fallback) { return isPresent() ? getAsLong() : fallback.getAsLong(); }

    public long orElseThrow() { return getAsLong(); }

    public <X extends Throwable> long orElseThrow(Supplier<? extends X> failure) throws X {
        return boxed.orElseThrow(failure);
    }

    public void ifPresent(LongConsumer action) { boxed.ifPresent(action::accept); }

    public void ifPresentOrElse(LongConsumer action, Runnable otherwise) {
        boxed.ifPresentOrElse(action::accept, otherwise);
    }

    public LongStream stream() { return boxed.stream().mapToLong(value -> value); }

    public boolean equals(Object other) {
        return other instanceof OptionalLong && boxed.equals(((OptionalLong) other).boxed);
    }

    public int hashCode() { return boxed.hashCode(); }

    public String toString() { return isPresent() ? "OptionalLong[" + getAsLong() + "]" : "OptionalLong.empty"; }
}

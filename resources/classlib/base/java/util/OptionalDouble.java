package java.util;

import java.util.function.DoubleConsumer;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;

/** An Optional for values of type double. */
public final class OptionalDouble {
    private final Optional<Double> boxed;

    private OptionalDouble(Double value) { boxed = Optional.ofNullable(value); }

    public static OptionalDouble empty() { return new OptionalDouble(null); }

    public static OptionalDouble of(double value) { return new OptionalDouble(value); }

    public double getAsDouble() { return boxed.get(); }

    public boolean isPresent() { return boxed.isPresent(); }

    public double orElse(double fallback) { return isPresent() ? getAsDouble() : fallback; }

    public boolean isEmpty() { return boxed.isEmpty(); }

    public double orElseGet(DoubleSupplier fallback) { return isPresent() ? getAsDouble() : fallback.getAsDouble(); }

    public double orElseThrow() { return getAsDouble(); }

    public <X extends Throwable> double orElseThrow(Supplier<? extends X> failure) throws X {
        return boxed.orElseThrow(failure);
    }

    public void ifPresent(DoubleConsumer action) { boxed.ifPresent(action::accept); }

    public void ifPresentOrElse(DoubleConsumer action, Runnable otherwise) {
        boxed.ifPresentOrElse(action::accept, otherwise);
    }

    public DoubleStream stream() { return boxed.stream().mapToDouble(value -> value); }

    public boolean equals(Object other) {
        return other instanceof OptionalDouble && boxed.equals(((OptionalDouble) other).boxed);
    }

    public int hashCode() { return boxed.hashCode(); }

    public String toString() { return isPresent() ? "OptionalDouble[" + getAsDouble() + "]" : "OptionalDouble.empty"; }
}

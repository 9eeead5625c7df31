package java.util;

import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A value, or the absence of one. */
@SuppressWarnings("unchecked")
public final class Optional<T> {
    private static final Optional<?> EMPTY = new Optional<Object>(null);

    private final T value;

    private Optional(T value) { this.value = value; }

    public static <T> Optional<T> empty() { return (Optional<T>) EMPTY; }

    public static <T> Optional<T> of(T value) { return new Optional<T>(Objects.requireNonNull(value)); }

    public static <T> Optional<T> ofNullable(T value) { return value == null ? empty() : of(value); }

    public boolean isPresent() { return value != null; }

    public boolean isEmpty() { return value == null; }

    public T get() {
        if (value == null) throw new NoSuchElementException("No value present");
        return value;
    }

    public T orElse(T fallback) { return isPresent() ? value : fallback; }

    public T orElseGet(Supplier<? extends T> fallback) { return isPresent() ? value : fallback.get(); }

    public T orElseThrow() { return get(); }

    public <X extends Throwable> T orElseThrow(Supplier<? extends X> failure) throws X {
        if (isEmpty()) throw failure.get();
        return value;
    }

    public void ifPresent(Consumer<? super T> action) {
        if (isPresent()) action.accept(value);
    }

    public void ifPresentOrElse(Consumer<? super T> action, Runnable otherwise) {
        if (isEmpty()) otherwise.run();
        ifPresent(action);
    }

    public Optional<T> filter(Predicate<? super T> wanted) { return isEmpty() || wanted.test(value) ? this : empty(); }

    public <U> Optional<U> map(Function<? super T, ? extends U> change) {
        return isEmpty() ? empty() : ofNullable(change.apply(value));
    }

    public <U> Optional<U> flatMap(Function<? super T, ? extends Optional<? extends U>> change) {
        return isEmpty() ? empty() : (Optional<U>) Objects.requireNonNull(change.apply(value));
    }

    public Optional<T> or(Supplier<? extends Optional<? extends T>> fallback) {
        return isPresent() ? this : (Optional<T>) Objects.requireNonNull(fallback.get());
    }

    public Stream<T> stream() { return Stream.ofNullable(value); }

    public boolean equals(Object other) {
        return other instanceof Optional && Objects.equals(value, ((Optional<?>) other).value);
    }

    public int hashCode() { return Objects.hashCode(value); }

    public String toString() { return isPresent() ? "Optional[" + value + "]" : "Optional.empty"; }
}

package java.util.concurrent;

import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;

/** A step of a computation, to which further steps can be attached. CompletableFuture has the rest of them. */
public interface CompletionStage<T> {
    <U> CompletionStage<U> thenApply(Function<? super T, ? extends U> step);
    CompletionStage<Void> thenAccept(Consumer<? super T> step);
    CompletionStage<Void> thenRun(Runnable step);
    <U> CompletionStage<U> thenCompose(Function<? super T, ? extends CompletionStage<U>> step);
    <U, V> CompletionStage<V> thenCombine(
            CompletionStage<? extends U> other, BiFunction<? super T, ? super U, ? extends V> step);
    <U> CompletionStage<U> handle(BiFunction<? super T, Throwable, ? extends U> step);
    CompletionStage<T> whenComplete(BiConsumer<? super T, ? super Throwable> step);
    CompletionStage<T> exceptionally(Function<Throwable, ? extends T> step);
    CompletableFuture<T> toCompletableFuture();
}

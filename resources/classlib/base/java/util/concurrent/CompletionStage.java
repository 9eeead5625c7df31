package java.util.concurrent;

import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;

/** A step of a computation, to which further steps can be attached. */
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
    CompletionStage<Void> acceptEither(CompletionStage<? extends T> other, Consumer<? super T> step);
    CompletionStage<Void> acceptEitherAsync(CompletionStage<? extends T> other, Consumer<? super T> step);
    CompletionStage<Void> acceptEitherAsync(
            CompletionStage<? extends T> other, Consumer<? super T> step, Executor executor);
    <U> CompletionStage<U> applyToEither(CompletionStage<? extends T> other, Function<? super T, U> step);
    <U> CompletionStage<U> applyToEitherAsync(CompletionStage<? extends T> other, Function<? super T, U> step);
    <U> CompletionStage<U> applyToEitherAsync(
            CompletionStage<? extends T> other, Function<? super T, U> step, Executor executor);
    <U> CompletionStage<U> handleAsync(BiFunction<? super T, Throwable, ? extends U> step, Executor executor);
    <U> CompletionStage<U> handleAsync(BiFunction<? super T, Throwable, ? extends U> step);
    CompletionStage<Void> runAfterBoth(CompletionStage<?> other, Runnable step);
    CompletionStage<Void> runAfterBothAsync(CompletionStage<?> other, Runnable step);
    CompletionStage<Void> runAfterBothAsync(CompletionStage<?> other, Runnable step, Executor executor);
    CompletionStage<Void> runAfterEither(CompletionStage<?> other, Runnable step);
    CompletionStage<Void> runAfterEitherAsync(CompletionStage<?> other, Runnable step);
    CompletionStage<Void> runAfterEitherAsync(CompletionStage<?> other, Runnable step, Executor executor);
    CompletionStage<Void> thenAcceptAsync(Consumer<? super T> step, Executor executor);
    CompletionStage<Void> thenAcceptAsync(Consumer<? super T> step);
    <U> CompletionStage<Void> thenAcceptBoth(CompletionStage<? extends U> other, BiConsumer<? super T, ? super U> step);
    <U> CompletionStage<Void> thenAcceptBothAsync(
            CompletionStage<? extends U> other, BiConsumer<? super T, ? super U> step);
    <U> CompletionStage<Void> thenAcceptBothAsync(
            CompletionStage<? extends U> other, BiConsumer<? super T, ? super U> step, Executor executor);
    <U> CompletionStage<U> thenApplyAsync(Function<? super T, ? extends U> step, Executor executor);
    <U> CompletionStage<U> thenApplyAsync(Function<? super T, ? extends U> step);
    <U, V> CompletionStage<V> thenCombineAsync(
            CompletionStage<? extends U> other, BiFunction<? super T, ? super U, ? extends V> step, Executor executor);
    <U, V> CompletionStage<V> thenCombineAsync(
            CompletionStage<? extends U> other, BiFunction<? super T, ? super U, ? extends V> step);
    <U> CompletionStage<U> thenComposeAsync(Function<? super T, ? extends CompletionStage<U>> step, Executor executor);
    <U> CompletionStage<U> thenComposeAsync(Function<? super T, ? extends CompletionStage<U>> step);
    CompletionStage<Void> thenRunAsync(Runnable step, Executor executor);
    CompletionStage<Void> thenRunAsync(Runnable step);
    CompletionStage<T> whenCompleteAsync(BiConsumer<? super T, ? super Throwable> step, Executor executor);
    CompletionStage<T> whenCompleteAsync(BiConsumer<? super T, ? super Throwable> step);
    CompletableFuture<T> toCompletableFuture();
}

package java.util.concurrent;

import java.util.Deque;
import java.util.LinkedList;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * A future that runs further steps when it completes. Every kind of step is a case of handleAsync. A step that is not
 * Async runs on the thread that completes the future, or at once if it is already complete.
 */
public class CompletableFuture<T> extends Promise<T> implements Future<T>, CompletionStage<T> {
    private static final Executor SAME_THREAD = Runnable::run;
    /** A common pool of one thread would make tasks wait for each other, so then each gets a thread of its own. */
    private static final Executor ASYNC = ForkJoinPool.getCommonPoolParallelism() > 1
            ? ForkJoinPool.commonPool()
            : CompletableFuture::runOnNewThread;

    /** A stack: the step attached last runs first. */
    private final Deque<Runnable> dependents = new LinkedList<>();

    private static void runOnNewThread(Runnable task) {
        Thread thread = new Thread(task);
        thread.setDaemon(true);
        thread.start();
    }

    private boolean finish(T result, Throwable thrown) { return runDependentsIf(settle(result, thrown)); }

    private boolean runDependentsIf(boolean settledNow) {
        while (settledNow && !dependents.isEmpty()) dependents.pop().run();
        return settledNow;
    }

    private void whenDone(Runnable step) {
        synchronized (this) {
            if (!isDone()) {
                dependents.push(step);
                return;
            }
        }
        step.run();
    }

    /** A failure reaches later steps inside one CompletionException. */
    private static CompletionException wrapped(Throwable thrown) {
        return thrown instanceof CompletionException ? (CompletionException) thrown : new CompletionException(thrown);
    }

    private void relayTo(CompletableFuture<? super T> next) {
        whenDone(() -> next.finish(value, failure == null ? null : wrapped(failure)));
    }

    private static <U> U passOn(U result, Throwable thrown) {
        if (thrown != null) throw wrapped(thrown);
        return result;
    }

    Throwable cause() {
        return failure instanceof CompletionException && failure.getCause() != null ? failure.getCause() : failure;
    }

    public boolean complete(T result) { return finish(result, null); }

    public boolean completeExceptionally(Throwable thrown) { return finish(null, Objects.requireNonNull(thrown)); }

    public boolean cancel(boolean mayInterrupt) { return runDependentsIf(settleAsCancelled()) || isCancelled(); }

    public boolean isCompletedExceptionally() { return failure != null; }

    public T join() {
        awaitUninterruptibly();
        if (isCancelled()) throw(CancellationException) failure;
        return passOn(value, failure);
    }

    public T getNow(T fallback) { return isDone() ? join() : fallback; }

    public CompletableFuture<T> toCompletableFuture() { return this; }

    public static <U> CompletableFuture<U> completedFuture(U result) {
        CompletableFuture<U> future = new CompletableFuture<>();
        future.complete(result);
        return future;
    }

    public static <U> CompletableFuture<U> failedFuture(Throwable thrown) {
        CompletableFuture<U> future = new CompletableFuture<>();
        future.completeExceptionally(thrown);
        return future;
    }

    public static <U> CompletableFuture<U> supplyAsync(Supplier<U> task) { return supplyAsync(task, ASYNC); }

    public static <U> CompletableFuture<U> supplyAsync(Supplier<U> task, Executor executor) {
        return completedFuture(null).thenApplyAsync(unused -> task.get(), executor);
    }

    public static CompletableFuture<Void> runAsync(Runnable task) { return runAsync(task, ASYNC); }

    public static CompletableFuture<Void> runAsync(Runnable task, Executor executor) {
        return completedFuture(null).thenRunAsync(task, executor);
    }

    public static CompletableFuture<Void> allOf(CompletableFuture<?>... futures) {
        CompletableFuture<Void> all = new CompletableFuture<>();
        AtomicInteger pending = new AtomicInteger(futures.length + 1);
        Runnable countOne = () -> {
            if (pending.decrementAndGet() > 0) return;
            for (CompletableFuture<?> future : futures) {
                if (future.failure != null) all.finish(null, wrapped(future.failure));
            }
            all.complete(null);
        };
        for (CompletableFuture<?> future : futures) future.whenDone(countOne);
        countOne.run();
        return all;
    }

    public static CompletableFuture<Object> anyOf(CompletableFuture<?>... futures) {
        CompletableFuture<Object> first = new CompletableFuture<>();
        for (CompletableFuture<?> future : futures) future.relayTo(first);
        return first;
    }

    public <U> CompletableFuture<U> handleAsync(BiFunction<? super T, Throwable, ? extends U> step, Executor executor) {
        CompletableFuture<U> next = new CompletableFuture<>();
        whenDone(() -> executor.execute(() -> {
            try {
                next.complete(step.apply(value, failure));
            } catch (Throwable thrown) {
                next.finish(null, wrapped(thrown));
            }
        }));
        return next;
    }

    public <U> CompletableFuture<U> thenApplyAsync(Function<? super T, ? extends U> step, Executor executor) {
        return handleAsync((result, thrown) -> step.apply(passOn(result, thrown)), executor);
    }

    public CompletableFuture<Void> thenAcceptAsync(Consumer<? super T> step, Executor executor) {
        return thenApplyAsync(result -> {
            step.accept(result);
            return null;
        }, executor);
    }

    public CompletableFuture<Void> thenRunAsync(Runnable step, Executor executor) {
        return thenAcceptAsync(unused -> step.run(), executor);
    }

    public CompletableFuture<T> whenCompleteAsync(BiConsumer<? super T, ? super Throwable> step, Executor executor) {
        return handleAsync((result, thrown) -> {
            step.accept(result, thrown);
            return passOn(result, thrown);
        }, executor);
    }

    public <U> CompletableFuture<U> thenComposeAsync(
            Function<? super T, ? extends CompletionStage<U>> step, Executor executor) {
        CompletableFuture<U> next = new CompletableFuture<>();
        thenAcceptAsync(result -> step.apply(result).toCompletableFuture().relayTo(next), executor)
                .whenComplete((unused, thrown) -> {
                    if (thrown != null) next.finish(null, thrown);
                });
        return next;
    }

    public <U, V> CompletableFuture<V> thenCombineAsync(
            CompletionStage<? extends U> other, BiFunction<? super T, ? super U, ? extends V> step, Executor executor) {
        CompletableFuture<? extends U> second = other.toCompletableFuture();
        return allOf(this, second).thenApplyAsync(unused -> step.apply(value, second.value), executor);
    }

    public <U> CompletableFuture<U> handle(BiFunction<? super T, Throwable, ? extends U> step) {
        return handleAsync(step, SAME_THREAD);
    }

    public <U> CompletableFuture<U> handleAsync(BiFunction<? super T, Throwable, ? extends U> step) {
        return handleAsync(step, ASYNC);
    }

    public <U> CompletableFuture<U> thenApply(Function<? super T, ? extends U> step) {
        return thenApplyAsync(step, SAME_THREAD);
    }

    public <U> CompletableFuture<U> thenApplyAsync(Function<? super T, ? extends U> step) {
        return thenApplyAsync(step, ASYNC);
    }

    public CompletableFuture<Void> thenAccept(Consumer<? super T> step) { return thenAcceptAsync(step, SAME_THREAD); }

    public CompletableFuture<Void> thenAcceptAsync(Consumer<? super T> step) { return thenAcceptAsync(step, ASYNC); }

    public CompletableFuture<Void> thenRun(Runnable step) { return thenRunAsync(step, SAME_THREAD); }

    public CompletableFuture<Void> thenRunAsync(Runnable step) { return thenRunAsync(step, ASYNC); }

    public CompletableFuture<T> whenComplete(BiConsumer<? super T, ? super Throwable> step) {
        return whenCompleteAsync(step, SAME_THREAD);
    }

    public CompletableFuture<T> whenCompleteAsync(BiConsumer<? super T, ? super Throwable> step) {
        return whenCompleteAsync(step, ASYNC);
    }

    public <U> CompletableFuture<U> thenCompose(Function<? super T, ? extends CompletionStage<U>> step) {
        return thenComposeAsync(step, SAME_THREAD);
    }

    public <U> CompletableFuture<U> thenComposeAsync(Function<? super T, ? extends CompletionStage<U>> step) {
        return thenComposeAsync(step, ASYNC);
    }

    public <U, V> CompletableFuture<V> thenCombine(
            CompletionStage<? extends U> other, BiFunction<? super T, ? super U, ? extends V> step) {
        return thenCombineAsync(other, step, SAME_THREAD);
    }

    public <U, V> CompletableFuture<V> thenCombineAsync(
            CompletionStage<? extends U> other, BiFunction<? super T, ? super U, ? extends V> step) {
        return thenCombineAsync(other, step, ASYNC);
    }

    public CompletableFuture<T> exceptionally(Function<Throwable, ? extends T> step) {
        return handle((result, thrown) -> thrown == null ? result : step.apply(thrown));
    }

    public <U> CompletableFuture<Void> thenAcceptBoth(
            CompletionStage<? extends U> other, BiConsumer<? super T, ? super U> step) {
        return thenCombine(other, (mine, theirs) -> {
            step.accept(mine, theirs);
            return null;
        });
    }

    public CompletableFuture<Void> runAfterBoth(CompletionStage<?> other, Runnable step) {
        return allOf(this, other.toCompletableFuture()).thenRun(step);
    }

    private CompletableFuture<T> either(CompletionStage<? extends T> other) {
        CompletableFuture<T> first = new CompletableFuture<>();
        relayTo(first);
        other.toCompletableFuture().relayTo(first);
        return first;
    }

    public <U> CompletableFuture<U> applyToEither(CompletionStage<? extends T> other, Function<? super T, U> step) {
        return either(other).thenApply(step);
    }

    public CompletableFuture<Void> acceptEither(CompletionStage<? extends T> other, Consumer<? super T> step) {
        return either(other).thenAccept(step);
    }

    public <U> CompletableFuture<U> applyToEitherAsync(
            CompletionStage<? extends T> other, Function<? super T, U> step) {
        return either(other).thenApplyAsync(step);
    }

    public CompletableFuture<Void> runAfterEither(CompletionStage<?> other, Runnable step) {
        return anyOf(this, other.toCompletableFuture()).thenRun(step);
    }

    public CompletableFuture<T> exceptionallyCompose(Function<Throwable, ? extends CompletionStage<T>> step) {
        return this.<CompletionStage<T>>handle((result, thrown) -> thrown == null ? this : step.apply(thrown))
                .thenCompose(next -> next);
    }

    public CompletableFuture<T> orTimeout(long timeout, TimeUnit unit) {
        return unlessDoneWithin(timeout, unit, () -> completeExceptionally(new TimeoutException()));
    }

    public CompletableFuture<T> completeOnTimeout(T fallback, long timeout, TimeUnit unit) {
        return unlessDoneWithin(timeout, unit, () -> complete(fallback));
    }

    private CompletableFuture<T> unlessDoneWithin(long timeout, TimeUnit unit, Runnable action) {
        Future<?> alarm = Delayer.THREAD.schedule(action, timeout, unit);
        whenDone(() -> alarm.cancel(false));
        return this;
    }

    public static Executor delayedExecutor(long delay, TimeUnit unit) {
        return task -> Delayer.THREAD.schedule(() -> ASYNC.execute(task), delay, unit);
    }

    private static final class Delayer {
        static final ScheduledExecutorService THREAD =
                Executors.newScheduledThreadPool(1, Executors.numbered("CompletableFutureDelayScheduler-", true));
    }
}

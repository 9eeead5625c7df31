package java.util.concurrent;

import java.util.Deque;
import java.util.LinkedList;
import java.util.Objects;
import java.util.concurrent.Completion.Kind;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import jvmlab.util.Deadline;
import jvmlab.vm.Traits;

/**
 * A future that runs further steps when it completes. A step that is not Async runs
 * on the thread that completes the future, or at once if it is already complete.
 */
public class CompletableFuture<T> extends Promise<T> implements Future<T>, CompletionStage<T> {
    private static final Executor SAME_THREAD = Runnable::run;
    /** With a common pool of one thread, an older JDK gives each task a thread of its own, which is no daemon. */
    private static final Executor ASYNC =
            ForkJoinPool.getCommonPoolParallelism() > 1 || Traits.isOn("threads.futuresAlwaysUseCommonPool")
            ? ForkJoinPool.commonPool()
            : task -> new Thread(task).start();

    /** The step attached last runs first. */
    private Completion stack;

    private boolean finish(T result, Throwable thrown) {
        boolean first = settle(result, thrown);
        if (first) runSteps();
        return first;
    }

    /** False, with nothing attached, if this future is done. */
    final synchronized boolean push(Completion step) {
        if (isSettled()) return false;
        step.next = stack;
        stack = step;
        return true;
    }

    private synchronized Completion pop() {
        Completion step = stack;
        if (step == null) return null;
        stack = step.next;
        step.next = null;
        return step;
    }

    /** Runs this future's steps, and theirs in turn. It is a loop, so a long chain takes no stack. */
    final void runSteps() {
        Deque<CompletableFuture<?>> unfinished = null;
        for (CompletableFuture<?> done = this; done != null;) {
            Completion step = done.pop();
            if (step == null) {
                done = unfinished == null ? null : unfinished.poll();
            } else if (step.fire()) {
                if (done.stack != null) {
                    if (unfinished == null) unfinished = new LinkedList<>();
                    unfinished.push(done);
                }
                done = step.target;
            }
        }
    }

    /** Without this, a future that never completes would hold the result of every race that it has lost. */
    final synchronized void dropLostRaces() {
        while (stack != null && stack.hasLostRace()) stack = stack.next;
        for (Completion step = stack; step != null; step = step.next) {
            while (step.next != null && step.next.hasLostRace()) step.next = step.next.next;
        }
    }

    private void attach(Completion step) {
        if (!push(step) && step.fire()) step.target.runSteps();
    }

    private <U> CompletableFuture<U> then(Kind kind, Object function, Executor executor) {
        Objects.requireNonNull(function);
        Executor other = Objects.requireNonNull(executor) == SAME_THREAD ? null : executor;
        CompletableFuture<U> next = new CompletableFuture<>();
        attach(new Completion(kind, function, other, this, next));
        return next;
    }

    private static <U> CompletableFuture<U> start(Kind kind, Object task, Executor executor) {
        CompletableFuture<U> future = new CompletableFuture<>();
        executor.execute(new Completion(kind, Objects.requireNonNull(task), null, completedFuture(null), future));
        return future;
    }

    private static <U> CompletableFuture<U> race(CompletableFuture<?>... rivals) {
        CompletableFuture<U> first = new CompletableFuture<>();
        for (CompletableFuture<?> rival : rivals) {
            if (!first.isSettled()) rival.attach(new Completion(Kind.RACE, rivals, null, rival, first));
        }
        return first;
    }

    private void whenDone(Runnable action) { whenComplete((result, thrown) -> action.run()); }

    /** A failure reaches later steps inside one CompletionException. */
    static CompletionException wrapped(Throwable thrown) {
        return thrown instanceof CompletionException ? (CompletionException) thrown : new CompletionException(thrown);
    }

    Throwable cause() {
        Throwable thrown = failure();
        return thrown instanceof CompletionException && thrown.getCause() != null ? thrown.getCause() : thrown;
    }

    public boolean complete(T result) { return finish(result, null); }

    public boolean completeExceptionally(Throwable thrown) { return finish(null, Objects.requireNonNull(thrown)); }

    public boolean cancel(boolean mayInterrupt) {
        if (!isSettled() && settleAsCancelled(new CancellationException())) runSteps();
        return isCancelled();
    }

    public boolean isCompletedExceptionally() { return failure() != null; }

    public synchronized int getNumberOfDependents() {
        int count = 0;
        for (Completion step = stack; step != null; step = step.next) count++;
        return count;
    }

    /** A fork-join pool makes another thread for each worker that waits here. */
    boolean await(Deadline deadline) throws InterruptedException {
        if (isSettled() || !(Thread.currentThread() instanceof ForkJoinWorkerThread)) return super.await(deadline);
        ForkJoinPool pool = ForkJoinTask.getPool();
        try {
            pool.addBlocked(1);
            return super.await(deadline);
        } finally {
            pool.addBlocked(-1);
        }
    }

    public T join() {
        awaitUninterruptibly();
        if (isCancelled()) throw(CancellationException) failure();
        if (failure() != null) throw wrapped(failure());
        return value();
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
        return start(Kind.SUPPLY, task, executor);
    }

    public static CompletableFuture<Void> runAsync(Runnable task) { return runAsync(task, ASYNC); }

    public static CompletableFuture<Void> runAsync(Runnable task, Executor executor) {
        return start(Kind.RUN, task, executor);
    }

    public static CompletableFuture<Void> allOf(CompletableFuture<?>... futures) {
        CompletableFuture<Void> all = new CompletableFuture<>();
        AtomicInteger pending = new AtomicInteger(futures.length + 1);
        Runnable countOne = () -> {
            if (pending.decrementAndGet() > 0) return;
            for (CompletableFuture<?> future : futures) {
                if (future.failure() != null) all.finish(null, wrapped(future.failure()));
            }
            all.complete(null);
        };
        for (CompletableFuture<?> future : futures) future.whenDone(countOne);
        countOne.run();
        return all;
    }

    public static CompletableFuture<Object> anyOf(CompletableFuture<?>... futures) { return race(futures.clone()); }

    public <U> CompletableFuture<U> handleAsync(BiFunction<? super T, Throwable, ? extends U> step, Executor executor) {
        return then(Kind.HANDLE, step, executor);
    }

    public <U> CompletableFuture<U> thenApplyAsync(Function<? super T, ? extends U> step, Executor executor) {
        return then(Kind.APPLY, step, executor);
    }

    public CompletableFuture<Void> thenAcceptAsync(Consumer<? super T> step, Executor executor) {
        return then(Kind.ACCEPT, step, executor);
    }

    public CompletableFuture<Void> thenRunAsync(Runnable step, Executor executor) {
        return then(Kind.RUN, step, executor);
    }

    public CompletableFuture<T> whenCompleteAsync(BiConsumer<? super T, ? super Throwable> step, Executor executor) {
        return then(Kind.OBSERVE, step, executor);
    }

    public <U> CompletableFuture<U> thenComposeAsync(
            Function<? super T, ? extends CompletionStage<U>> step, Executor executor) {
        return then(Kind.COMPOSE, step, executor);
    }

    public <U, V> CompletableFuture<V> thenCombineAsync(
            CompletionStage<? extends U> other, BiFunction<? super T, ? super U, ? extends V> step, Executor executor) {
        CompletableFuture<? extends U> second = other.toCompletableFuture();
        return allOf(this, second).thenApplyAsync(unused -> step.apply(value(), second.value()), executor);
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
        return then(Kind.RECOVER, step, SAME_THREAD);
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
        return race(this, other.toCompletableFuture());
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

    public <U> CompletableFuture<Void> thenAcceptBothAsync(
            CompletionStage<? extends U> other, BiConsumer<? super T, ? super U> step) {
        return thenAcceptBothAsync(other, step, ASYNC);
    }

    public <U> CompletableFuture<Void> thenAcceptBothAsync(
            CompletionStage<? extends U> other, BiConsumer<? super T, ? super U> step, Executor executor) {
        CompletableFuture<? extends U> second = other.toCompletableFuture();
        return allOf(this, second).thenRunAsync(() -> step.accept(value(), second.value()), executor);
    }

    public CompletableFuture<Void> runAfterBothAsync(CompletionStage<?> other, Runnable step) {
        return runAfterBothAsync(other, step, ASYNC);
    }

    public CompletableFuture<Void> runAfterBothAsync(CompletionStage<?> other, Runnable step, Executor executor) {
        return allOf(this, other.toCompletableFuture()).thenRunAsync(step, executor);
    }

    public CompletableFuture<Void> runAfterEitherAsync(CompletionStage<?> other, Runnable step) {
        return runAfterEitherAsync(other, step, ASYNC);
    }

    public CompletableFuture<Void> runAfterEitherAsync(CompletionStage<?> other, Runnable step, Executor executor) {
        return anyOf(this, other.toCompletableFuture()).thenRunAsync(step, executor);
    }

    public CompletableFuture<Void> acceptEitherAsync(CompletionStage<? extends T> other, Consumer<? super T> step) {
        return acceptEitherAsync(other, step, ASYNC);
    }

    public CompletableFuture<Void> acceptEitherAsync(
            CompletionStage<? extends T> other, Consumer<? super T> step, Executor executor) {
        return either(other).thenAcceptAsync(step, executor);
    }

    public <U> CompletableFuture<U> applyToEitherAsync(
            CompletionStage<? extends T> other, Function<? super T, U> step, Executor executor) {
        return either(other).thenApplyAsync(step, executor);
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
        static final ScheduledThreadPoolExecutor THREAD =
                new ScheduledThreadPoolExecutor(1, Executors.numbered("CompletableFutureDelayScheduler-", true));

        static { THREAD.setRemoveOnCancelPolicy(true); }
    }
}

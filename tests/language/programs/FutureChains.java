import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.RecursiveTask;
import java.util.concurrent.TimeUnit;
import java.util.stream.LongStream;

/** CompletableFuture's steps and failures, and a fork-join sum. */
public class FutureChains {
    static class Sum extends RecursiveTask<Long> {
        final int from;
        final int to;

        Sum(int from, int to) {
            this.from = from;
            this.to = to;
        }

        protected Long compute() {
            if (to - from <= 100) return LongStream.range(from, to).sum();
            Sum left = new Sum(from, (from + to) / 2);
            left.fork();
            return new Sum(left.to, to).compute() + left.join();
        }
    }

    public static void main(String[] args) throws Exception {
        CompletableFuture<Integer> price = CompletableFuture.supplyAsync(() -> 20);
        CompletableFuture<Integer> count = CompletableFuture.supplyAsync(() -> "3").thenApply(Integer::parseInt);
        System.out.println(price.thenCombine(count, (a, b) -> a * b)
                                   .thenCompose(total -> CompletableFuture.supplyAsync(() -> "total " + total))
                                   .get());
        CompletableFuture<String> manual = new CompletableFuture<>();
        manual.thenAccept(text -> System.out.println("first " + text));
        manual.thenRun(() -> System.out.println("second"));
        System.out.println(manual.getNow("pending"));
        manual.complete("done");
        CompletableFuture<Integer> failed = count.thenApply(n -> n / (n - 3)).thenApply(n -> n + 1);
        System.out.println(failed.exceptionally(e -> {
                                     System.out.println(e);
                                     return -1;
                                 }).join()
                + " " + failed.handle((n, e) -> e.getCause().getMessage()).join());
        try {
            failed.get();
        } catch (ExecutionException e) {
            System.out.println(e);
        }
        try {
            CompletableFuture.allOf(price, failed).join();
        } catch (CompletionException e) {
            System.out.println(e);
        }
        System.out.println(CompletableFuture.anyOf(new CompletableFuture<>(), price).join() + " "
                + new CompletableFuture<String>().completeOnTimeout("late", 10, TimeUnit.MILLISECONDS).join());
        System.out.println(new ForkJoinPool(2).invoke(new Sum(0, 5000)) + " " + new Sum(0, 1000).invoke());
    }
}

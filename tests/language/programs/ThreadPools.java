import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

// jdks: 8 17
/** How a pool grows, queues, rejects, and shuts down. */
public class ThreadPools {
    public static void main(String[] args) throws Exception {
        ThreadPoolExecutor pool = new ThreadPoolExecutor(1, 3, 50, TimeUnit.MILLISECONDS, new ArrayBlockingQueue<>(2));
        CountDownLatch release = new CountDownLatch(1);
        List<Future<String>> futures = new ArrayList<>();
        for (int i = 1; i <= 6; i++) {
            try {
                futures.add(pool.submit(() -> {
                    release.await();
                    return Thread.currentThread().getName();
                }));
                System.out.println(i + ": " + pool.getPoolSize() + " threads, " + pool.getQueue().size() + " queued");
            } catch (RejectedExecutionException e) {
                System.out.println(i + ": rejected");
            }
        }
        release.countDown();
        System.out.println(futures.get(0).get() + " " + futures.get(4).get());
        while (pool.getPoolSize() > 1) Thread.sleep(20);
        System.out.println(pool.getCompletedTaskCount() + " " + pool.getLargestPoolSize());
        try {
            pool.submit(() -> 1 / (pool.getCorePoolSize() - 1)).get();
        } catch (ExecutionException e) {
            System.out.println(e);
        }
        pool.shutdown();
        System.out.println(pool.awaitTermination(5, TimeUnit.SECONDS) + " " + pool.isTerminated());
        ExecutorService single = Executors.newSingleThreadExecutor();
        List<Callable<Integer>> tasks = Arrays.asList(() -> 1, () -> 2, () -> 3);
        for (Future<Integer> future : single.invokeAll(tasks)) System.out.print(future.get() + " ");
        System.out.println(single.invokeAny(tasks));
        Future<?> slow = single.submit(() -> {
            Thread.sleep(60000);
            return null;
        });
        try {
            slow.get(200, TimeUnit.MILLISECONDS);
        } catch (TimeoutException e) {
            System.out.println("too slow");
        }
        Future<?> waiting = single.submit(() -> System.out.println("never"));
        System.out.println(waiting.cancel(true) + " " + waiting.isCancelled() + " " + single.shutdownNow().size());
        try {
            slow.get();
        } catch (ExecutionException e) {
            System.out.println(e.getCause());
        }
    }
}

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.Exchanger;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;

/** A latch, a barrier, a semaphore and an exchanger. */
public class MeetingPoints {
    public static void main(String[] args) throws Exception {
        int runners = 4;
        CountDownLatch start = new CountDownLatch(1);
        CountDownLatch finish = new CountDownLatch(runners);
        AtomicInteger laps = new AtomicInteger();
        AtomicInteger inside = new AtomicInteger();
        AtomicInteger most = new AtomicInteger();
        CyclicBarrier barrier = new CyclicBarrier(runners, () -> System.out.println("laps so far: " + laps));
        Semaphore gate = new Semaphore(2);
        ExecutorService pool = Executors.newCachedThreadPool();
        for (int i = 0; i < runners; i++) {
            pool.submit(() -> {
                start.await();
                for (int lap = 0; lap < 3; lap++) {
                    gate.acquire();
                    most.accumulateAndGet(inside.incrementAndGet(), Math::max);
                    Thread.sleep(30);
                    inside.decrementAndGet();
                    gate.release();
                    laps.incrementAndGet();
                    barrier.await();
                }
                finish.countDown();
                return null;
            });
        }
        System.out.println(finish.await(20, TimeUnit.MILLISECONDS) + " " + laps);
        start.countDown();
        finish.await();
        System.out.println(most + " " + gate.availablePermits() + " " + gate.tryAcquire(3));
        try {
            barrier.await(10, TimeUnit.MILLISECONDS);
        } catch (TimeoutException e) {
            System.out.println("broken: " + barrier.isBroken());
        }
        Exchanger<String> exchanger = new Exchanger<>();
        Future<String> other = pool.submit(() -> exchanger.exchange("goods"));
        System.out.println(exchanger.exchange("money") + " " + other.get());
        pool.shutdown();
    }
}

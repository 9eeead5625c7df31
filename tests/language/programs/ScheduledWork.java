import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;

/** Work that runs later, and again and again. */
public class ScheduledWork {
    public static void main(String[] args) throws Exception {
        ScheduledExecutorService scheduler = Executors.newScheduledThreadPool(1);
        CountDownLatch ticks = new CountDownLatch(3);
        ScheduledFuture<?> ticking = scheduler.scheduleAtFixedRate(ticks::countDown, 0, 10, TimeUnit.MILLISECONDS);
        ticks.await();
        System.out.println(ticking.cancel(false) + " " + scheduler.schedule(() -> 42, 10, TimeUnit.MILLISECONDS).get());
        Runnable second = () -> System.out.println("second");
        Runnable first = () -> System.out.println("first");
        scheduler.schedule(second, 500, TimeUnit.MILLISECONDS);
        scheduler.schedule(first, 100, TimeUnit.MILLISECONDS);
        scheduler.scheduleWithFixedDelay(first, 1, 1, TimeUnit.HOURS);
        scheduler.shutdown();
        System.out.println(scheduler.awaitTermination(5, TimeUnit.SECONDS) + " " + TimeUnit.HOURS.toSeconds(2));
        Timer timer = new Timer();
        timer.schedule(new TimerTask() {
            int runs;

            public void run() {
                System.out.println(Thread.currentThread().getName() + " run " + ++runs);
                if (runs == 3) timer.cancel();
            }
        }, 10, 20);
    }
}

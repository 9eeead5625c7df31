import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.DelayQueue;
import java.util.concurrent.Delayed;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.TimeUnit;

/** The same producer and consumer over each blocking queue. */
public class ProducerConsumer {
    record Alarm(String name, long due) implements Delayed {
        public long getDelay(TimeUnit unit) {
            return unit.convert(due - System.currentTimeMillis(), TimeUnit.MILLISECONDS);
        }
        public int compareTo(Delayed other) { return Long.compare(due, ((Alarm) other).due); }
    }

    static void run(BlockingQueue<Integer> queue) throws InterruptedException {
        Thread producer = new Thread(() -> {
            try {
                for (int i = 1; i <= 200; i++) queue.put(i);
            } catch (InterruptedException e) {
                throw new AssertionError(e);
            }
        });
        producer.start();
        long digest = 0;
        for (int i = 0; i < 200; i++) digest = digest * 3 + queue.take();
        producer.join();
        System.out.println(queue.getClass().getSimpleName() + " " + digest + " " + queue.poll(10, TimeUnit.MILLISECONDS)
                + " " + queue.offer(1) + " " + queue.remainingCapacity());
    }

    public static void main(String[] args) throws InterruptedException {
        run(new ArrayBlockingQueue<>(3));
        run(new LinkedBlockingQueue<>(1));
        run(new LinkedBlockingDeque<>(5));
        run(new SynchronousQueue<>());
        BlockingQueue<String> full = new ArrayBlockingQueue<>(1);
        full.add("a");
        try {
            full.add("b");
        } catch (IllegalStateException e) {
            System.out.println(e + " " + full.offer("b", 10, TimeUnit.MILLISECONDS) + " " + full);
        }
        DelayQueue<Alarm> alarms = new DelayQueue<>();
        long now = System.currentTimeMillis();
        alarms.put(new Alarm("late", now + 900));
        alarms.put(new Alarm("early", now + 800));
        System.out.println(alarms.poll() + " " + alarms.take().name() + " " + alarms.take().name());
    }
}

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.AtomicStampedReference;
import java.util.concurrent.atomic.LongAdder;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

// jdks: 8 17
/** Four threads count in every safe way, and no update is lost. */
public class AtomicCounters {
    static int guarded;

    public static void main(String[] args) throws InterruptedException {
        AtomicInteger atomic = new AtomicInteger();
        AtomicLong largest = new AtomicLong();
        LongAdder adder = new LongAdder();
        Lock lock = new ReentrantLock();
        AtomicIntegerArray slots = new AtomicIntegerArray(3);
        Map<Integer, Integer> tally = new ConcurrentHashMap<>();
        List<Integer> list = Collections.synchronizedList(new ArrayList<>());
        Set<Integer> seen = ConcurrentHashMap.newKeySet();
        Thread[] threads = new Thread[4];
        for (int t = 0; t < threads.length; t++) {
            threads[t] = new Thread(() -> {
                for (int i = 0; i < 2000; i++) {
                    largest.accumulateAndGet(atomic.incrementAndGet(), Math::max);
                    adder.add(2);
                    slots.incrementAndGet(i % 3);
                    tally.merge(i % 5, 1, Integer::sum);
                    list.add(i);
                    seen.add(i);
                    lock.lock();
                    try {
                        guarded++;
                    } finally {
                        lock.unlock();
                    }
                }
            });
            threads[t].start();
        }
        for (Thread thread : threads) thread.join();
        System.out.println(atomic + " " + largest + " " + adder + " " + guarded + " " + slots + " " + tally + " "
                + list.size() + " " + seen.size());
        AtomicStampedReference<String> stamped = new AtomicStampedReference<>("A", 0);
        stamped.compareAndSet("A", "B", 0, 1);
        stamped.compareAndSet("B", "A", 1, 2);
        System.out.println(stamped.compareAndSet("A", "C", 0, 1) + " "
                + new AtomicReference<>("x").updateAndGet(s -> s + s) + " "
                + new AtomicBoolean().compareAndSet(false, true));
        List<String> listeners = new CopyOnWriteArrayList<>(new String[] {"a", "b"});
        for (String listener : listeners) listeners.add(listener + "2");
        System.out.println(listeners);
    }
}

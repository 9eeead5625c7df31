import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.lang.ref.Cleaner;
import java.util.concurrent.CountDownLatch;

/** A Cleaner's action runs once, by hand or after its object has died; the MXBeans count the collection. */
public class CleanerActions {
    static long collections() {
        return ManagementFactory.getGarbageCollectorMXBeans()
                .stream()
                .mapToLong(GarbageCollectorMXBean::getCollectionCount)
                .sum();
    }

    public static void main(String[] args) throws InterruptedException {
        Cleaner cleaner = Cleaner.create();
        Cleaner.Cleanable byHand =
                cleaner.register(args, () -> System.out.println("closed on " + Thread.currentThread().getName()));
        byHand.clean();
        byHand.clean();
        CountDownLatch done = new CountDownLatch(1);
        cleaner.register(new Object(), () -> {
            System.out.println("collected on " + Thread.currentThread().getName());
            done.countDown();
        });
        long before = collections();
        System.gc();
        done.await();
        System.out.println(collections() - before);
        ManagementFactory.getMemoryPoolMXBeans()
                .stream()
                .filter(pool -> pool.getType() == MemoryType.HEAP)
                .map(MemoryPoolMXBean::getName)
                .sorted()
                .forEach(System.out::println);
        System.out.println(
                ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getMax() == Runtime.getRuntime().maxMemory());
    }
}

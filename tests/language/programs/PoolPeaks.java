// jdks: 8 17
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;

/** A pool remembers how full it has been, and what the last collection left in it. */
public class PoolPeaks {
    static final int MB = 1 << 20;
    static byte[][] kept = new byte[400][];

    static MemoryPoolMXBean pool(String part) {
        return ManagementFactory.getMemoryPoolMXBeans().stream().filter(pool -> pool.getName().contains(part))
                .findFirst().get();
    }

    public static void main(String[] args) {
        MemoryPoolMXBean eden = pool("Eden");
        MemoryPoolMXBean old = ManagementFactory.getMemoryPoolMXBeans().stream()
                .filter(pool -> pool.getType() == MemoryType.HEAP && pool.getName().endsWith("Gen")).findFirst().get();
        System.out.println("before any collection: " + old.getCollectionUsage().getUsed() + " "
                + eden.getCollectionUsage().getCommitted() + " " + pool("Metaspace").getCollectionUsage());

        for (int i = 0; i < kept.length; i++) kept[i] = new byte[25_000];
        System.gc();
        System.out.println("eden's peak is past: " + (eden.getPeakUsage().getUsed() > eden.getUsage().getUsed() + MB));
        System.out.println("eden after the collection: " + eden.getCollectionUsage().getUsed());
        System.out.println("old holds the arrays: " + (old.getCollectionUsage().getUsed() > 9 * MB));

        kept = null;
        System.gc();
        System.out.println("old has let them go: " + (old.getCollectionUsage().getUsed() < 5 * MB));
        System.out.println("its peak has not: " + (old.getPeakUsage().getUsed() > 9 * MB));
        old.resetPeakUsage();
        System.out.println("after a reset: " + (old.getPeakUsage().getUsed() == old.getUsage().getUsed()));
        System.out.println("metaspace has a peak: " + (pool("Metaspace").getPeakUsage().getUsed() > 0));
    }
}

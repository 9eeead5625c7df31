import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.lang.management.MemoryUsage;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;

/** The heap's pools and collectors, as the MXBeans describe them after one System.gc(). */
public class PoolSizes {
    static void show(String name, MemoryUsage usage) {
        System.out.println(
                name + ": init " + usage.getInit() + ", committed " + usage.getCommitted() + ", max " + usage.getMax());
    }

    public static void main(String[] args) {
        System.gc();
        show("heap", ManagementFactory.getMemoryMXBean().getHeapMemoryUsage());
        Map<String, MemoryUsage> byName = new TreeMap<>(); // Their own order is not specified.
        for (MemoryPoolMXBean pool : ManagementFactory.getMemoryPoolMXBeans()) {
            if (pool.getType() == MemoryType.HEAP) byName.put(pool.getName(), pool.getUsage());
        }
        for (String name : byName.keySet()) show(name, byName.get(name));
        for (GarbageCollectorMXBean collector : ManagementFactory.getGarbageCollectorMXBeans())
            System.out.println(collector.getName() + " " + collector.getCollectionCount() + " "
                    + Arrays.toString(collector.getMemoryPoolNames()));
    }
}

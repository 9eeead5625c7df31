package java.lang.management;

import java.lang.ref.RefAccess;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import jvmlab.vm.Traits;
import sun.nio.ch.Mapping;

/** The MXBeans of memory: pools, collectors and buffers. */
final class MemoryBeans {
    // The areas, their figures and the moments of those, as the native methods number them.
    private static final int EDEN = 0;
    private static final int SURVIVOR = 1;
    private static final int OLD = 2;
    private static final int METHOD_AREA = 3;
    private static final int CLASS_SPACE = 4;
    private static final int WHOLE_HEAP = 5;
    private static final int INIT = 0;
    private static final int USED = 1;
    private static final int COMMITTED = 2;
    private static final int MAX = 3;
    private static final int NOW = 0;
    private static final int PEAK = 1;
    private static final int AFTER_COLLECTION = 2;

    private MemoryBeans() {}

    /** Null if this JVM has no such area. */
    private static native String poolName(int area);

    private static native long figure(int area, int moment, int figure);

    private static native void resetPeak(int area);

    private static native String collectorName(boolean full);

    private static native long collections(boolean full, boolean inMillis);

    /** The count, the capacity or the memory used, by 0, 1 or 2. */
    private static native long directPool(int figure);

    private static MemoryUsage usage(int area, int moment) {
        // The figures are read before the object is made, which could start a collection.
        long used = figure(area, moment, USED);
        long committed = figure(area, moment, COMMITTED);
        return new MemoryUsage(figure(area, moment, INIT), used, committed, figure(area, moment, MAX));
    }

    /** In HotSpot's order: metaspace comes before the heap's pools, and the permanent generation after them. */
    static List<MemoryPoolMXBean> pools() {
        List<MemoryPoolMXBean> pools = new ArrayList<>();
        for (int area = EDEN; area <= OLD; area++) pools.add(new Pool(area));
        pools.add(poolName(METHOD_AREA).equals("Metaspace") ? 0 : pools.size(), new Pool(METHOD_AREA));
        if (poolName(CLASS_SPACE) != null) pools.add(1, new Pool(CLASS_SPACE));
        return pools;
    }

    static List<BufferPoolMXBean> bufferPools() {
        List<BufferPoolMXBean> pools = new ArrayList<>();
        for (String name : Traits.text("library.bufferPools").split(",")) pools.add(new BufferPool(name));
        return pools;
    }

    static final class Totals implements MemoryMXBean {
        @Override
        public MemoryUsage getHeapMemoryUsage() {
            return usage(WHOLE_HEAP, NOW);
        }

        @Override
        public MemoryUsage getNonHeapMemoryUsage() {
            return usage(METHOD_AREA, NOW);
        }

        @Override
        public int getObjectPendingFinalizationCount() {
            return RefAccess.queuedFinalizers();
        }

        @Override
        public void gc() {
            System.gc();
        }
    }

    static final class Pool implements MemoryPoolMXBean {
        private final int area;

        Pool(int area) { this.area = area; }

        @Override
        public String getName() {
            return poolName(area);
        }

        @Override
        public MemoryType getType() {
            return area <= OLD ? MemoryType.HEAP : MemoryType.NON_HEAP;
        }

        @Override
        public MemoryUsage getUsage() {
            return usage(area, NOW);
        }

        @Override
        public MemoryUsage getPeakUsage() {
            return usage(area, PEAK);
        }

        @Override
        public void resetPeakUsage() {
            resetPeak(area);
        }

        @Override
        public MemoryUsage getCollectionUsage() {
            return new Collector(true).manages(area) ? usage(area, AFTER_COLLECTION) : null;
        }

        @Override
        public String[] getMemoryManagerNames() {
            if (new Collector(false).manages(area)) return new String[] {collectorName(true), collectorName(false)};
            return new String[] {new Collector(true).manages(area) ? collectorName(true) : "Metaspace Manager"};
        }

        @Override
        public boolean isValid() {
            return true;
        }
    }

    static final class Collector implements GarbageCollectorMXBean {
        private final boolean full;

        Collector(boolean full) { this.full = full; }

        boolean manages(int area) {
            if (area == METHOD_AREA) return full && poolName(area).endsWith("Perm Gen");
            return area <= SURVIVOR || area == OLD && (full || getName().startsWith("G1"));
        }

        @Override
        public String getName() {
            return collectorName(full);
        }

        @Override
        public String[] getMemoryPoolNames() {
            return IntStream.rangeClosed(EDEN, METHOD_AREA)
                    .filter(this::manages)
                    .mapToObj(MemoryBeans::poolName)
                    .toArray(String[]::new);
        }

        @Override
        public long getCollectionCount() {
            return collections(full, false);
        }

        @Override
        public long getCollectionTime() {
            return collections(full, true);
        }

        @Override
        public boolean isValid() {
            return true;
        }
    }

    static final class BufferPool implements BufferPoolMXBean {
        private final String name;

        BufferPool(String name) { this.name = name; }

        /** The simulated machine has no non-volatile memory, so that pool is empty. */
        private long figure(int figure) {
            return name.equals("direct") ? directPool(figure) : name.equals("mapped") ? Mapping.poolFigure(figure) : 0;
        }

        @Override
        public String getName() {
            return name;
        }

        @Override
        public long getCount() {
            return figure(0);
        }

        @Override
        public long getTotalCapacity() {
            return figure(1);
        }

        @Override
        public long getMemoryUsed() {
            return figure(2);
        }
    }
}

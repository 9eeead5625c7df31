package java.lang.management;

/** One space of the heap, or of the method area. */
public interface MemoryPoolMXBean extends PlatformManagedObject {
    String getName();

    MemoryType getType();

    MemoryUsage getUsage();

    /** The most since the start or the last reset. That is usually what the pool held just before a collection. */
    MemoryUsage getPeakUsage();

    void resetPeakUsage();

    /** What the last collection of this pool left in it; null for a pool that no collector manages. */
    MemoryUsage getCollectionUsage();

    String[] getMemoryManagerNames();

    boolean isValid();
}

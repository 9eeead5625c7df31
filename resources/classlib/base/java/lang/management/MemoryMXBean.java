package java.lang.management;

/** The heap as a whole, and the class metadata beside it. */
public interface MemoryMXBean extends PlatformManagedObject {
    MemoryUsage getHeapMemoryUsage();

    MemoryUsage getNonHeapMemoryUsage();

    int getObjectPendingFinalizationCount();

    void gc();
}

package java.lang.management;

/** The young collector, or the full one. */
public interface GarbageCollectorMXBean extends MemoryManagerMXBean {
    long getCollectionCount();

    /** In simulated milliseconds. */
    long getCollectionTime();
}

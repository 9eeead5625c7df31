package java.lang.management;

/** One space of the heap, or of the method area. */
public interface MemoryPoolMXBean extends PlatformManagedObject {
    String getName();

    MemoryType getType();

    MemoryUsage getUsage();

    String[] getMemoryManagerNames();

    boolean isValid();
}

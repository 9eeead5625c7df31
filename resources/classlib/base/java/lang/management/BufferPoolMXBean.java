package java.lang.management;

/** The direct buffers, or the mapped ones. */
public interface BufferPoolMXBean extends PlatformManagedObject {
    String getName();

    long getCount();

    long getTotalCapacity();

    long getMemoryUsed();
}

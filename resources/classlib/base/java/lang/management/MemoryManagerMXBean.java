package java.lang.management;

/** What looks after some of the pools. */
public interface MemoryManagerMXBean extends PlatformManagedObject {
    String getName();

    String[] getMemoryPoolNames();

    boolean isValid();
}

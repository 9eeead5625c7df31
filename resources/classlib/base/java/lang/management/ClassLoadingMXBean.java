package java.lang.management;

/** Counts classes, with those that a real JVM loads at start-up. */
public interface ClassLoadingMXBean extends PlatformManagedObject {
    long getTotalLoadedClassCount();

    long getUnloadedClassCount();

    int getLoadedClassCount();
}

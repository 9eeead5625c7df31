package java.lang.management;

/** What every MXBean of the JVM is. */
public interface PlatformManagedObject {}

package java.lang.management;

import java.util.List;

/** How and when the JVM was started. */
public interface RuntimeMXBean extends PlatformManagedObject {
    String getName();

    long getPid();

    String getVmName();

    String getVmVendor();

    String getVmVersion();

    String getSpecVersion();

    String getClassPath();

    List<String> getInputArguments();

    long getStartTime();

    long getUptime();
}

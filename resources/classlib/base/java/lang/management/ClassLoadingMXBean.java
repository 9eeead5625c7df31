package java.lang.management;

import java.util.Arrays;
import jvmlab.vm.Machine;

/** Counts classes, with those that a real JVM loads at start-up. */
public interface ClassLoadingMXBean extends PlatformManagedObject {
    long getTotalLoadedClassCount();

    long getUnloadedClassCount();

    int getLoadedClassCount();

    default boolean isVerbose() {
        return "true".equals(Machine.flag("TraceClassLoading"))
                || Arrays.asList(Machine.arguments()).contains("-verbose:class");
    }

    default void setVerbose(boolean on) {
        if (on == isVerbose()) return;
        Machine.deny(Machine.LIBRARY);
        throw new UnsupportedOperationException("Switching -verbose:class during a run is missing from jvmlab");
    }
}

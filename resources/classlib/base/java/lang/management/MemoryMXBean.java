package java.lang.management;

import java.util.Arrays;
import jvmlab.vm.Machine;

/** The heap as a whole, and the class metadata beside it. */
public interface MemoryMXBean extends PlatformManagedObject {
    MemoryUsage getHeapMemoryUsage();

    MemoryUsage getNonHeapMemoryUsage();

    int getObjectPendingFinalizationCount();

    void gc();

    default boolean isVerbose() {
        return "true".equals(Machine.flag("PrintGC")) || Arrays.asList(Machine.arguments()).contains("-verbose:gc");
    }

    default void setVerbose(boolean on) {
        if (on == isVerbose()) return;
        Machine.deny(Machine.LIBRARY);
        throw new UnsupportedOperationException("Switching -verbose:gc during a run is missing from jvmlab");
    }
}

package com.sun.management;

import java.io.IOException;
import java.lang.management.PlatformManagedObject;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import jvmlab.vm.HeapDumps;
import jvmlab.vm.Machine;

/** Reads the JVM's flags, and dumps its heap. */
public interface HotSpotDiagnosticMXBean extends PlatformManagedObject {
    default void dumpHeap(String path, boolean liveOnly) throws IOException { HeapDumps.dump(path, liveOnly); }

    default VMOption getVMOption(String name) {
        String value = Machine.flag(name);
        if (value == null) throw new IllegalArgumentException("VM option \"" + name + "\" does not exist");
        VMOption.Origin[] origins = {VMOption.Origin.DEFAULT, VMOption.Origin.VM_CREATION, VMOption.Origin.ERGONOMIC};
        return new VMOption(name, value, Arrays.asList(Machine.manageableFlags()).contains(name),
                origins[Machine.originOfFlag(name)]);
    }

    default void setVMOption(String name, String value) {
        VMOption option = getVMOption(name);
        if (!option.isWriteable()) throw new IllegalArgumentException("VM Option \"" + name + "\" is not writeable");
        if (value.equals(option.getValue())) return;
        Machine.deny(Machine.LIBRARY);
        throw new UnsupportedOperationException("Changing -XX:" + name + " during a run is missing from jvmlab");
    }

    default List<VMOption> getDiagnosticOptions() {
        List<VMOption> options = new ArrayList<>();
        for (String name : Machine.manageableFlags()) options.add(getVMOption(name));
        return options;
    }
}

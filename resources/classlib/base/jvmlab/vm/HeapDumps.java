package jvmlab.vm;

import java.io.FileNotFoundException;
import java.io.IOException;

/** The heap dumps that a program asks for. They go to its virtual disk. */
public final class HeapDumps {
    private HeapDumps() {}

    /** As on HotSpot, the file is made first, so a refusal costs no collection. */
    public static void dump(String path, boolean liveOnly) throws IOException {
        if (Traits.isOn("tools.dumpNeedsSuffix") && !path.endsWith(".hprof")
                && !Boolean.parseBoolean(System.getProperty("jdk.management.heapdump.allowAnyFileSuffix")))
            throw new IllegalArgumentException("heapdump file must have .hprof extention");
        if (Sandbox.manager != null) Sandbox.manager.checkWrite(path);
        if (Disk.kind(path) != Disk.MISSING) throw new IOException("File exists");
        int descriptor;
        try {
            descriptor = Disk.open(path, true, true, false);
        } catch (FileNotFoundException refused) {
            String message = refused.getMessage();
            throw new IOException(message.substring(message.lastIndexOf('(') + 1, message.length() - 1));
        }
        try {
            if (liveOnly) collect();
            write(descriptor);
        } finally {
            Disk.close(descriptor);
        }
    }

    private static native void collect();

    private static native void write(int descriptor);
}

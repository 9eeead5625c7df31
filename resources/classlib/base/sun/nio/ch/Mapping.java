package sun.nio.ch;

import java.io.IOException;
import java.nio.MappedByteBuffer;
import java.nio.NioAccess;
import java.nio.channels.FileChannel.MapMode;
import jvmlab.vm.Disk;

/**
 * A part of a file that appears in memory. It counts in the buffer pool "mapped", which has no limit. Closing the
 * channel does not end it: like a direct buffer's block, it goes when a collection finds its buffer dead.
 */
public final class Mapping implements Runnable {
    private static final int PAGE_BYTES = 4096;

    private static long count;
    private static long totalCapacity;
    private static long memoryUsed;

    private final long address;
    private final int capacity;
    /** From the start of its first page. */
    private final long size;

    private Mapping(long address, long position, int capacity) {
        this.address = address;
        this.capacity = capacity;
        size = position % PAGE_BYTES + capacity;
        account(1);
    }

    static MappedByteBuffer create(int descriptor, MapMode mode, long position, int capacity) throws IOException {
        boolean readOnly = mode == MapMode.READ_ONLY;
        if (capacity == 0) return NioAccess.overAddress(0, 0, readOnly, null);
        long address = Disk.map(descriptor, mode == MapMode.PRIVATE);
        return NioAccess.overAddress(address + position, capacity, readOnly, new Mapping(address, position, capacity));
    }

    /** The count, the capacity or the memory used, by 0, 1 or 2. */
    public static synchronized long poolFigure(int figure) {
        return figure == 0 ? count : figure == 1 ? totalCapacity : memoryUsed;
    }

    private void account(int sign) {
        synchronized (Mapping.class) {
            count += sign;
            totalCapacity += sign * capacity;
            memoryUsed += sign * size;
        }
    }

    /** The buffer's cleaner calls this. */
    @Override
    public void run() {
        Disk.unmap(address);
        account(-1);
    }
}

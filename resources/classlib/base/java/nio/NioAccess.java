package java.nio;

import jvmlab.vm.Memory;
import sun.misc.Unsafe;

/** Lets the rest of jvmlab's library reach what is private to this package. The JDK has no such class. */
public final class NioAccess {
    private NioAccess() {}

    /** A direct buffer outside the pool and its limit. */
    public static ByteBuffer allocateUncounted(int capacity) {
        long address = Unsafe.getUnsafe().allocateMemory(Math.max(1, capacity));
        return new DirectByteBuffer(address, capacity, () -> Memory.free(address));
    }

    /** A direct buffer over memory that is there already. The cleaner's action may be null. */
    public static MappedByteBuffer overAddress(long address, int capacity, boolean readOnly, Runnable release) {
        MappedByteBuffer buffer = new DirectByteBuffer(address, capacity, release);
        buffer.readOnly = readOnly;
        return buffer;
    }
}

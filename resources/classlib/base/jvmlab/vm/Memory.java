package jvmlab.vm;

/** Raw access to the simulated process's memory. No address here is one of the host's. */
public final class Memory {
    private Memory() {}

    /** As malloc, but it throws OutOfMemoryError if the machine cannot give that much. */
    public static native long allocate(long size);

    /** The same, for a block that jvmlab draws with its buffer. */
    public static native long allocateForBuffer(long size, Object buffer);

    public static native void freeForBuffer(long address);

    public static native long reallocate(long address, long size);

    public static native void free(long address);

    // With a null base the offset is an address. Otherwise it is an offset in that object, as HotSpot lays it out.
    /** Little-endian, with zeros above the width. */
    public static native long load(Object base, long offset, int width);

    public static native void store(Object base, long offset, int width, long bits);

    public static native boolean compareAndStore(Object base, long offset, int width, long expected, long bits);

    public static native void fill(Object base, long offset, long count, byte value);

    public static native void copy(Object fromBase, long fromOffset, Object toBase, long toOffset, long count);

    public static native int arrayHeaderBytes(Class<?> arrayType);

    public static native int arrayElementBytes(Class<?> arrayType);

    public static native long fieldOffset(Class<?> owner, int field);
}

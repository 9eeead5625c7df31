package java.nio;

import java.io.FileDescriptor;

/** The superclass of direct buffers. In the JDK it can also stand for a mapped file; jvmlab maps none. */
public abstract class MappedByteBuffer extends ByteBuffer {
    /** Always null here. It gives a direct buffer its true size. */
    private final FileDescriptor fd = null;

    MappedByteBuffer(int capacity) { super(null, 0, capacity); }
}

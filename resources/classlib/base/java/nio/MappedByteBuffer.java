package java.nio;

import java.io.FileDescriptor;

/** The superclass of direct buffers, whether they lie in a block of native memory or in a mapped file. */
public abstract class MappedByteBuffer extends ByteBuffer {
    /** Always null here. It gives a direct buffer its true size. */
    private final FileDescriptor fd = null;

    MappedByteBuffer(int capacity) { super(null, 0, capacity); }

    // A virtual file is always in memory, and has no disk to be behind.
    public final boolean isLoaded() { return true; }

    public final MappedByteBuffer load() { return this; }

    public final MappedByteBuffer force() { return this; }

    @Override
    public MappedByteBuffer position(int newPosition) {
        return (MappedByteBuffer) super.position(newPosition);
    }

    @Override
    public MappedByteBuffer limit(int newLimit) {
        return (MappedByteBuffer) super.limit(newLimit);
    }

    @Override
    public MappedByteBuffer mark() {
        return (MappedByteBuffer) super.mark();
    }

    @Override
    public MappedByteBuffer reset() {
        return (MappedByteBuffer) super.reset();
    }

    @Override
    public MappedByteBuffer clear() {
        return (MappedByteBuffer) super.clear();
    }

    @Override
    public MappedByteBuffer flip() {
        return (MappedByteBuffer) super.flip();
    }

    @Override
    public MappedByteBuffer rewind() {
        return (MappedByteBuffer) super.rewind();
    }

    @Override
    public MappedByteBuffer slice() {
        return (MappedByteBuffer) super.slice();
    }

    @Override
    public MappedByteBuffer slice(int index, int count) {
        return (MappedByteBuffer) super.slice(index, count);
    }

    @Override
    public MappedByteBuffer duplicate() {
        return (MappedByteBuffer) super.duplicate();
    }

    @Override
    public MappedByteBuffer compact() {
        return (MappedByteBuffer) super.compact();
    }
}

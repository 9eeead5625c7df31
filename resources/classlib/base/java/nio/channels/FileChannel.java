package java.nio.channels;

import java.io.IOException;
import java.nio.ByteBuffer;

/** Reads and writes a file through buffers. */
public abstract class FileChannel implements ReadableByteChannel, WritableByteChannel {
    protected FileChannel() {}

    public abstract int read(ByteBuffer into, long position) throws IOException;

    public abstract int write(ByteBuffer from, long position) throws IOException;

    public abstract long position() throws IOException;

    public abstract FileChannel position(long position) throws IOException;

    public abstract long size() throws IOException;

    public abstract FileChannel truncate(long size) throws IOException;

    public abstract void force(boolean metadata) throws IOException;

    /** Between two files the bytes never leave the kernel. */
    public abstract long transferTo(long position, long count, WritableByteChannel target) throws IOException;

    public abstract long transferFrom(ReadableByteChannel source, long position, long count) throws IOException;

    public final long read(ByteBuffer[] buffers) throws IOException {
        long total = 0;
        for (ByteBuffer buffer : buffers) {
            int count = read(buffer);
            if (count < 0) return total == 0 ? -1 : total;
            total += count;
        }
        return total;
    }

    public final long write(ByteBuffer[] buffers) throws IOException {
        long total = 0;
        for (ByteBuffer buffer : buffers) total += write(buffer);
        return total;
    }
}

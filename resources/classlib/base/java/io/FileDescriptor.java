package java.io;

import java.nio.channels.FileChannel;
import jvmlab.vm.Disk;
import jvmlab.vm.FileCleanable;
import jvmlab.vm.Sandbox;
import sun.nio.ch.FileChannelImpl;

/** The number by which the system knows an open file. A stream and its channel share one. */
public final class FileDescriptor {
    public static final FileDescriptor in = new FileDescriptor(Disk.STANDARD_INPUT);
    public static final FileDescriptor out = new FileDescriptor(Disk.STANDARD_OUTPUT);
    public static final FileDescriptor err = new FileDescriptor(Disk.STANDARD_ERROR);

    /** Minus one once it is closed. */
    int number;
    private FileChannel channel;
    /** Null for the standard streams. */
    private final FileCleanable cleanup;
    /** Its stream, or a chain of pairs of them. It holds them all, or one's finalizer would close it under the rest. */
    private Object streams;

    FileDescriptor(int number) {
        this.number = number;
        cleanup = number > Disk.STANDARD_ERROR ? new FileCleanable(this, number) : null;
    }

    static FileDescriptor open(File file, boolean reads, boolean writes, boolean truncates, boolean appends)
            throws FileNotFoundException {
        if (Sandbox.manager != null) Sandbox.checkOpen(file.getPath(), reads, writes);
        return new FileDescriptor(Disk.open(file.getPath(), writes, truncates, appends));
    }

    boolean isStandard() { return cleanup == null; }

    synchronized FileDescriptor attach(Closeable stream) {
        streams = streams == null ? stream : new Object[] {stream, streams};
        return this;
    }

    public boolean valid() { return number >= 0; }

    public void sync() throws SyncFailedException {
        try {
            Disk.size(number);
        } catch (IOException closed) {
            throw new SyncFailedException("sync failed");
        }
    }

    synchronized FileChannel channel(boolean readable, boolean writable) {
        if (channel == null) channel = new FileChannelImpl(number, readable, writable, this::close);
        return channel;
    }

    void close() throws IOException {
        if (!valid()) return;
        if (isStandard()) {
            Disk.close(number);
        } else {
            cleanup.close();
        }
        number = -1;
        if (channel != null) channel.close();
    }
}

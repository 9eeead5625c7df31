package java.nio.channels;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.MappedByteBuffer;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import jvmlab.vm.Disk;
import jvmlab.vm.Sandbox;
import sun.nio.ch.FileChannelImpl;

/** Reads and writes a file through buffers. It cannot lock one in jvmlab. */
public abstract class FileChannel implements SeekableByteChannel, ScatteringByteChannel, GatheringByteChannel {
    public static class MapMode {
        public static final MapMode READ_ONLY = new MapMode("READ_ONLY");
        public static final MapMode READ_WRITE = new MapMode("READ_WRITE");
        /** Changes stay in the buffer, and never reach the file. */
        public static final MapMode PRIVATE = new MapMode("PRIVATE");

        private final String name;

        private MapMode(String name) { this.name = name; }

        @Override
        public String toString() {
            return name;
        }
    }

    protected FileChannel() {}

    public static FileChannel open(Path path, OpenOption... options) throws IOException {
        List<OpenOption> given = Arrays.asList(options);
        boolean append = given.contains(StandardOpenOption.APPEND);
        boolean write = append || given.contains(StandardOpenOption.WRITE);
        if (Sandbox.manager != null)
            Sandbox.checkOpen(path.toString(), !write || given.contains(StandardOpenOption.READ), write);
        boolean onlyNew = write && given.contains(StandardOpenOption.CREATE_NEW);
        boolean create = onlyNew || write && given.contains(StandardOpenOption.CREATE);
        if (onlyNew && Files.exists(path)) throw new FileAlreadyExistsException(path.toString());
        String name = path.toFile().getPath();
        int descriptor;
        try {
            descriptor = Disk.open(name, create, write && given.contains(StandardOpenOption.TRUNCATE_EXISTING), append);
        } catch (FileNotFoundException failure) {
            throw Files.exists(path) ? new FileSystemException(failure.getMessage())
                                     : new NoSuchFileException(path.toString());
        }
        if (write) Disk.announce(name);
        return new FileChannelImpl(descriptor, !write || given.contains(StandardOpenOption.READ), write, null);
    }

    public abstract int read(ByteBuffer into, long position) throws IOException;

    public abstract int write(ByteBuffer from, long position) throws IOException;

    public abstract long position() throws IOException;

    public abstract FileChannel position(long position) throws IOException;

    public abstract long size() throws IOException;

    public abstract FileChannel truncate(long size) throws IOException;

    public abstract void force(boolean metadata) throws IOException;

    /** The buffer is the file itself, so nothing is copied. A file that is too short grows. */
    public abstract MappedByteBuffer map(MapMode mode, long position, long size) throws IOException;

    /** Between two files the bytes never leave the kernel. */
    public abstract long transferTo(long position, long count, WritableByteChannel target) throws IOException;

    public abstract long transferFrom(ReadableByteChannel source, long position, long count) throws IOException;

    public abstract long read(ByteBuffer[] buffers, int offset, int count) throws IOException;

    public abstract long write(ByteBuffer[] buffers, int offset, int count) throws IOException;

    public final long read(ByteBuffer[] buffers) throws IOException { return read(buffers, 0, buffers.length); }

    public final long write(ByteBuffer[] buffers) throws IOException { return write(buffers, 0, buffers.length); }
}

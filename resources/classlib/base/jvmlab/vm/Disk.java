package jvmlab.vm;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.function.Consumer;

/** The system calls of the virtual file system. Descriptors 0 to 2 are the console. */
public final class Disk {
    public static final int STANDARD_INPUT = 0;
    public static final int STANDARD_OUTPUT = 1;
    public static final int STANDARD_ERROR = 2;

    // What kind() gives.
    public static final int MISSING = 0;
    public static final int FILE = 1;
    public static final int DIRECTORY = 2;

    /** Null until the program makes a WatchService. */
    public static volatile Consumer<String> listener;

    private Disk() {}

    /** Tells the watch services to look at a path, because it is about to change or may just have. */
    public static void announce(String path) {
        if (listener != null) listener.accept(path);
    }

    /** Throws FileNotFoundException, with the reason as Linux words it. */
    public static native int open(String path, boolean create, boolean truncate, boolean append)
            throws FileNotFoundException;

    public static native int openDirectory(String path) throws FileNotFoundException;

    public static native void close(int descriptor);

    // The kernel can only copy to and from native memory, since a collection may move an array. So these two copy
    // twice.
    /** The number of bytes read, or -1 at the end. */
    public static native int read(int descriptor, byte[] into, int offset, int count) throws IOException;

    public static native void write(int descriptor, byte[] from, int offset, int count) throws IOException;

    public static native int readByte(int descriptor) throws IOException;

    public static native void writeByte(int descriptor, int value) throws IOException;

    public static native int readDirect(int descriptor, long address, int count) throws IOException;

    public static native void writeDirect(int descriptor, long address, int count) throws IOException;

    /** Tells jvmlab's pictures that the next transfer's direct buffer only stands in for a heap buffer. */
    public static native void noteHeapBuffer();

    /** From file to file inside the kernel, as sendfile does. */
    public static native long transfer(int from, int to, long count) throws IOException;

    /** The address at which the file's first byte now appears. A private mapping keeps its changes to itself. */
    public static native long map(int descriptor, boolean isPrivate) throws IOException;

    public static native void unmap(long address);

    /** Writes UTF-8 to the console, and makes no garbage. */
    public static native void print(int descriptor, String text, boolean endLine);

    public static native int available(int descriptor) throws IOException;

    public static native long position(int descriptor) throws IOException;

    public static native void seek(int descriptor, long position) throws IOException;

    public static native long size(int descriptor) throws IOException;

    public static native void resize(int descriptor, long size) throws IOException;

    public static native int kind(String path);

    public static native long length(String path);

    /** In milliseconds, or 0 if there is no such path. */
    public static native long modified(String path);

    public static native boolean setModified(String path, long millis);

    public static native String[] list(String path);

    public static native boolean makeDirectory(String path);

    public static native boolean remove(String path);

    public static native boolean rename(String from, String to);

    public static native String workingDirectory();
}

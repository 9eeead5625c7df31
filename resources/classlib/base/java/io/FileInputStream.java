package java.io;

import java.nio.channels.FileChannel;
import jvmlab.vm.Disk;

/** Reads a file. Each read is a system call, and its bytes pass through native memory on their way to the array. */
public class FileInputStream extends InputStream {
    private final FileDescriptor file;

    public FileInputStream(String path) throws FileNotFoundException { this(new File(path)); }

    public FileInputStream(File source) throws FileNotFoundException {
        this(FileDescriptor.open(source, true, false, false, false));
    }

    public FileInputStream(FileDescriptor file) { this.file = file.attach(this); }

    @Override
    public int read() throws IOException {
        return Disk.readByte(file.number);
    }

    @Override
    public int read(byte[] into, int offset, int count) throws IOException {
        return Disk.read(file.number, into, offset, count);
    }

    @Override
    public long skip(long count) throws IOException {
        if (file.number == Disk.STANDARD_INPUT) return super.skip(count);
        Disk.seek(file.number, Disk.position(file.number) + count);
        return count;
    }

    @Override
    public int available() throws IOException {
        return Disk.available(file.number);
    }

    public final FileDescriptor getFD() throws IOException { return file; }

    public FileChannel getChannel() { return file.channel(true, false); }

    @Override
    public void close() throws IOException {
        file.close();
    }
}

package java.io;

import java.nio.channels.FileChannel;
import jvmlab.vm.Disk;

/** Writes a file, in jvmlab's virtual file system. */
public class FileOutputStream extends OutputStream {
    private final FileDescriptor file;

    public FileOutputStream(String path) throws FileNotFoundException { this(path, false); }

    public FileOutputStream(String path, boolean append) throws FileNotFoundException { this(new File(path), append); }

    public FileOutputStream(File target) throws FileNotFoundException { this(target, false); }

    public FileOutputStream(File target, boolean append) throws FileNotFoundException {
        this(FileDescriptor.open(target, false, true, !append, append));
        Disk.announce(target.getPath());
    }

    public FileOutputStream(FileDescriptor file) { this.file = file.attach(this); }

    @Override
    public void write(int value) throws IOException {
        Disk.writeByte(file.number, value);
    }

    @Override
    public void write(byte[] bytes, int offset, int count) throws IOException {
        Disk.write(file.number, bytes, offset, count);
    }

    public final FileDescriptor getFD() throws IOException { return file; }

    public FileChannel getChannel() { return file.channel(false, true); }

    @Override
    public void close() throws IOException {
        file.close();
    }
}

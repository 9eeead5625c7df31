package java.io;

import java.nio.channels.FileChannel;
import jvmlab.vm.Disk;

/** Reads and writes a file at any position. */
public class RandomAccessFile implements DataInput, DataOutput, Closeable {
    private final FileDescriptor file;
    private final boolean writable;

    public RandomAccessFile(String path, String mode) throws FileNotFoundException { this(new File(path), mode); }

    public RandomAccessFile(File target, String mode) throws FileNotFoundException {
        writable = mode.equals("rw") || mode.equals("rws") || mode.equals("rwd");
        if (!writable && !mode.equals("r"))
            throw new IllegalArgumentException(
                    "Illegal mode \"" + mode + "\" must be one of \"r\", \"rw\", \"rws\", or \"rwd\"");
        file = FileDescriptor.open(target, true, writable, false, false).attach(this);
        if (writable) Disk.announce(target.getPath());
    }

    public int read() throws IOException { return Disk.readByte(file.number); }

    public int read(byte[] into) throws IOException { return read(into, 0, into.length); }

    public int read(byte[] into, int offset, int count) throws IOException {
        return Disk.read(file.number, into, offset, count);
    }

    @Override
    public final void readFully(byte[] into, int offset, int count) throws IOException {
        if (read(into, offset, count) < count) throw new EOFException();
    }

    @Override
    public final int readUnsignedByte() throws IOException {
        if (Disk.available(file.number) == 0) throw new EOFException();
        return read();
    }

    public final String readLine() throws IOException {
        int next = read();
        if (next < 0) return null;
        StringBuilder line = new StringBuilder();
        for (; next >= 0 && next != '\n' && next != '\r'; next = read()) line.append((char) next);
        long end = getFilePointer();
        if (next == '\r' && read() != '\n') seek(end);
        return line.toString();
    }

    @Override
    public int skipBytes(int count) throws IOException {
        int skipped = Math.clamp(count, 0, Disk.available(file.number));
        seek(getFilePointer() + skipped);
        return skipped;
    }

    @Override
    public void write(int value) throws IOException {
        Disk.writeByte(forWriting(), value);
    }

    @Override
    public void write(byte[] bytes) throws IOException {
        write(bytes, 0, bytes.length);
    }

    @Override
    public void write(byte[] bytes, int offset, int count) throws IOException {
        Disk.write(forWriting(), bytes, offset, count);
    }

    private int forWriting() throws IOException {
        if (!writable) throw new IOException("Bad file descriptor");
        return file.number;
    }

    public long getFilePointer() throws IOException { return Disk.position(file.number); }

    public void seek(long position) throws IOException { Disk.seek(file.number, position); }

    public long length() throws IOException { return Disk.size(file.number); }

    public void setLength(long length) throws IOException { Disk.resize(forWriting(), length); }

    public final FileDescriptor getFD() throws IOException { return file; }

    public final FileChannel getChannel() { return file.channel(true, writable); }

    @Override
    public void close() throws IOException {
        file.close();
    }
}

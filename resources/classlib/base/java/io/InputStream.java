package java.io;

import jvmlab.vm.Checks;
import jvmlab.vm.Copies;

/** A source of bytes. */
public abstract class InputStream implements Closeable {
    static final int BUFFER_SIZE = 8192;

    public InputStream() {}

    /** The next byte, from 0 to 255, or -1 at the end. */
    public abstract int read() throws IOException;

    public int read(byte[] into) throws IOException { return read(into, 0, into.length); }

    public int read(byte[] into, int offset, int count) throws IOException {
        Checks.range(offset, count, into.length);
        for (int done = 0; done < count; done++) {
            int next = read();
            if (next < 0) return done == 0 ? -1 : done;
            into[offset + done] = (byte) next;
        }
        return count;
    }

    public byte[] readAllBytes() throws IOException { return readNBytes(Integer.MAX_VALUE); }

    public byte[] readNBytes(int count) throws IOException {
        if (count < 0) throw new IllegalArgumentException("len < 0");
        byte[] bytes = new byte[Math.min(count, Math.max(available(), BUFFER_SIZE))];
        int filled = readNBytes(bytes, 0, bytes.length);
        while (filled == bytes.length && filled < count) {
            int next = read();
            if (next < 0) break;
            bytes = Copies.resized(bytes, (int) Math.min(count, 2L * filled));
            bytes[filled++] = (byte) next;
            filled += readNBytes(bytes, filled, bytes.length - filled);
        }
        return filled == bytes.length ? bytes : Copies.resized(bytes, filled);
    }

    public int readNBytes(byte[] into, int offset, int count) throws IOException {
        Checks.range(offset, count, into.length);
        int done = 0;
        while (done < count) {
            int more = read(into, offset + done, count - done);
            if (more < 0) break;
            done += more;
        }
        return done;
    }

    public long transferTo(OutputStream out) throws IOException {
        byte[] buffer = new byte[BUFFER_SIZE];
        long total = 0;
        for (int count = read(buffer); count >= 0; count = read(buffer)) {
            out.write(buffer, 0, count);
            total += count;
        }
        return total;
    }

    public long skip(long count) throws IOException {
        long skipped = 0;
        while (skipped < count && read() >= 0) skipped++;
        return skipped;
    }

    public void skipNBytes(long count) throws IOException {
        if (skip(count) < count) throw new EOFException();
    }

    public int available() throws IOException { return 0; }

    public boolean markSupported() { return false; }

    public void mark(int readLimit) {}

    public void reset() throws IOException { throw new IOException("mark/reset not supported"); }

    @Override
    public void close() throws IOException {}
}

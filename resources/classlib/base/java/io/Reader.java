package java.io;

import java.nio.CharBuffer;
import jvmlab.vm.Checks;

/** A source of characters. */
public abstract class Reader implements Readable, Closeable {
    protected Object lock;

    protected Reader() { lock = this; }

    protected Reader(Object lock) { this.lock = Checks.notNull(lock); }

    /** The number of characters read, or -1 at the end. */
    public abstract int read(char[] into, int offset, int count) throws IOException;

    @Override
    public abstract void close() throws IOException;

    public int read() throws IOException {
        char[] one = new char[1];
        return read(one, 0, 1) < 0 ? -1 : one[0];
    }

    public int read(char[] into) throws IOException { return read(into, 0, into.length); }

    @Override
    public int read(CharBuffer target) throws IOException {
        char[] chars = new char[target.remaining()];
        int count = read(chars);
        if (count > 0) target.put(chars, 0, count);
        return count;
    }

    public long skip(long count) throws IOException {
        long skipped = 0;
        while (skipped < count && read() >= 0) skipped++;
        return skipped;
    }

    public long transferTo(Writer out) throws IOException {
        char[] chars = new char[InputStream.BUFFER_SIZE];
        long total = 0;
        for (int count; (count = read(chars)) >= 0; total += count) out.write(chars, 0, count);
        return total;
    }

    public boolean ready() throws IOException { return false; }

    public boolean markSupported() { return false; }

    public void mark(int readLimit) throws IOException { throw new IOException("mark() not supported"); }

    public void reset() throws IOException { throw new IOException("reset() not supported"); }
}

package java.io;

import jvmlab.vm.Checks;

/** Lets a parser give back bytes that it has looked at. */
public class PushbackInputStream extends FilterInputStream {
    /** It fills from its end. */
    private final byte[] returned;
    private int next;

    public PushbackInputStream(InputStream in) { this(in, 1); }

    public PushbackInputStream(InputStream in, int size) {
        super(in);
        if (size <= 0) throw new IllegalArgumentException("size <= 0");
        returned = new byte[size];
        next = size;
    }

    public void unread(int value) throws IOException {
        if (next == 0) throw new IOException("Push back buffer is full");
        returned[--next] = (byte) value;
    }

    public void unread(byte[] values) throws IOException { unread(values, 0, values.length); }

    public void unread(byte[] values, int offset, int count) throws IOException {
        if (count > next) throw new IOException("Push back buffer is full");
        System.arraycopy(values, offset, returned, next - count, count);
        next -= count;
    }

    public int read() throws IOException { return next < returned.length ? returned[next++] & 0xFF : in.read(); }

    public int read(byte[] into, int offset, int count) throws IOException {
        Checks.range(offset, count, into.length);
        int done = Math.min(count, returned.length - next);
        System.arraycopy(returned, next, into, offset, done);
        next += done;
        int more = done < count ? in.read(into, offset + done, count - done) : 0;
        return done == 0 ? more : done + Math.max(more, 0);
    }

    public int available() throws IOException { return returned.length - next + in.available(); }

    public boolean markSupported() { return false; }

    public void reset() throws IOException { throw new IOException("mark/reset not supported"); }
}

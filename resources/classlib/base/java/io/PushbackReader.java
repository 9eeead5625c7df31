package java.io;

import jvmlab.vm.Checks;

/** Lets a parser give back characters that it has looked at. */
public class PushbackReader extends FilterReader {
    /** It fills from its end. */
    private final char[] returned;
    private int next;

    public PushbackReader(Reader in) { this(in, 1); }

    public PushbackReader(Reader in, int size) {
        super(in);
        if (size <= 0) throw new IllegalArgumentException("size <= 0");
        returned = new char[size];
        next = size;
    }

    public void unread(int value) throws IOException {
        if (next == 0) throw new IOException("Pushback buffer overflow");
        returned[--next] = (char) value;
    }

    public void unread(char[] values) throws IOException { unread(values, 0, values.length); }

    public void unread(char[] values, int offset, int count) throws IOException {
        if (count > next) throw new IOException("Pushback buffer overflow");
        System.arraycopy(values, offset, returned, next - count, count);
        next -= count;
    }

    public int read() throws IOException { return next < returned.length ? returned[next++] : in.read(); }

    public int read(char[] into, int offset, int count) throws IOException {
        Checks.range(offset, count, into.length);
        int done = Math.min(count, returned.length - next);
        System.arraycopy(returned, next, into, offset, done);
        next += done;
        int more = done < count ? in.read(into, offset + done, count - done) : 0;
        return done == 0 ? more : done + Math.max(more, 0);
    }

    public boolean ready() throws IOException { return next < returned.length || in.ready(); }

    public boolean markSupported() { return false; }

    public void reset() throws IOException { throw new IOException("mark/reset not supported"); }
}

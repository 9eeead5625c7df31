package java.io;

/** Passes every call to another reader, for a subclass to change. */
public abstract class FilterReader extends Reader {
    protected Reader in;

    protected FilterReader(Reader in) {
        super(in);
        this.in = in;
    }

    public int read() throws IOException { return in.read(); }

    public int read(char[] into, int offset, int count) throws IOException { return in.read(into, offset, count); }

    public boolean ready() throws IOException { return in.ready(); }

    public boolean markSupported() { return in.markSupported(); }

    public void mark(int readLimit) throws IOException { in.mark(readLimit); }

    public void reset() throws IOException { in.reset(); }

    public void close() throws IOException { in.close(); }
}

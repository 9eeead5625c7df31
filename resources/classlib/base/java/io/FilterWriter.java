package java.io;

/** Passes every call to another writer, for a subclass to change. */
public abstract class FilterWriter extends Writer {
    protected Writer out;

    protected FilterWriter(Writer out) {
        super(out);
        this.out = out;
    }

    public void write(int c) throws IOException { out.write(c); }

    public void write(char[] chars, int offset, int count) throws IOException { out.write(chars, offset, count); }

    public void write(String text, int offset, int count) throws IOException { out.write(text, offset, count); }

    public void flush() throws IOException { out.flush(); }

    public void close() throws IOException { out.close(); }
}

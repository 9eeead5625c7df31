package java.io;

import jvmlab.vm.Checks;

/** A destination for characters. */
public abstract class Writer implements Appendable, Closeable, Flushable {
    protected Object lock;

    protected Writer() { lock = this; }

    protected Writer(Object lock) { this.lock = Checks.notNull(lock); }

    public abstract void write(char[] chars, int offset, int count) throws IOException;

    @Override
    public abstract void flush() throws IOException;

    @Override
    public abstract void close() throws IOException;

    public void write(int c) throws IOException { write(new char[] {(char) c}, 0, 1); }

    public void write(char[] chars) throws IOException { write(chars, 0, chars.length); }

    public void write(String text) throws IOException { write(text, 0, text.length()); }

    public void write(String text, int offset, int count) throws IOException {
        char[] chars = new char[count];
        text.getChars(offset, offset + count, chars, 0);
        write(chars, 0, count);
    }

    @Override
    public Writer append(CharSequence text) throws IOException {
        write(String.valueOf(text));
        return this;
    }

    @Override
    public Writer append(CharSequence text, int begin, int end) throws IOException {
        return append(String.valueOf(text).substring(begin, end));
    }

    @Override
    public Writer append(char c) throws IOException {
        write(c);
        return this;
    }
}

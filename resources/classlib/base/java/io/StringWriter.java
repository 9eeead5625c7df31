package java.io;

/** Writes to a StringBuffer. */
public class StringWriter extends Writer {
    private final StringBuffer buffer;

    public StringWriter() { this(16); }

    public StringWriter(int capacity) { buffer = new StringBuffer(capacity); }

    @Override
    public void write(int c) {
        buffer.append((char) c);
    }

    @Override
    public void write(char[] chars, int offset, int count) {
        buffer.append(chars, offset, count);
    }

    @Override
    public void write(String text) {
        buffer.append(text);
    }

    @Override
    public void write(String text, int offset, int count) {
        buffer.append(text, offset, offset + count);
    }

    @Override
    public StringWriter append(CharSequence text) {
        buffer.append(text);
        return this;
    }

    @Override
    public StringWriter append(char c) {
        buffer.append(c);
        return this;
    }

    public StringBuffer getBuffer() { return buffer; }

    @Override
    public String toString() {
        return buffer.toString();
    }

    @Override
    public void flush() {}

    @Override
    public void close() throws IOException {}
}

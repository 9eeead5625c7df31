package java.io;

/** Writes to an array that grows. */
public class CharArrayWriter extends Writer {
    private final StringBuffer text = new StringBuffer();

    public CharArrayWriter() {}

    @Override
    public void write(char[] chars, int offset, int count) {
        text.append(chars, offset, count);
    }

    public char[] toCharArray() { return toString().toCharArray(); }

    public void writeTo(Writer out) throws IOException { out.write(toString()); }

    public int size() { return text.length(); }

    public void reset() { text.setLength(0); }

    @Override
    public String toString() {
        return text.toString();
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}
}

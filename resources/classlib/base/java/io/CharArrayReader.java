package java.io;

/** Reads from a copy of an array. */
public class CharArrayReader extends Reader {
    private final StringReader text;

    public CharArrayReader(char[] chars) { this(chars, 0, chars.length); }

    public CharArrayReader(char[] chars, int offset, int count) {
        text = new StringReader(new String(chars, offset, Math.min(count, chars.length - offset)));
    }

    @Override
    public int read(char[] into, int offset, int count) throws IOException {
        return text.read(into, offset, count);
    }

    @Override
    public void close() {
        text.close();
    }
}

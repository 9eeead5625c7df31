package java.io;

/** Gathers small writes in an array, and passes them on together. */
public class BufferedWriter extends Writer {
    private final Writer out;
    /** Null once it is closed. */
    private char[] buffer;
    private int used;

    public BufferedWriter(Writer out) { this(out, InputStream.BUFFER_SIZE); }

    public BufferedWriter(Writer out, int size) {
        super(out);
        if (size <= 0) throw new IllegalArgumentException("Buffer size <= 0");
        this.out = out;
        buffer = new char[size];
    }

    /** Whether that many characters now fit in the buffer. */
    private boolean makeRoom(int count) throws IOException {
        if (buffer == null) throw new IOException("Stream closed");
        if (count > buffer.length - used && used > 0) {
            out.write(buffer, 0, used);
            used = 0;
        }
        return count <= buffer.length;
    }

    @Override
    public void write(int c) throws IOException {
        synchronized (lock) {
            makeRoom(1);
            buffer[used++] = (char) c;
        }
    }

    @Override
    public void write(char[] chars, int offset, int count) throws IOException {
        synchronized (lock) {
            if (makeRoom(count)) {
                System.arraycopy(chars, offset, buffer, used, count);
                used += count;
            } else {
                out.write(chars, offset, count);
            }
        }
    }

    @Override
    public void write(String text, int offset, int count) throws IOException {
        synchronized (lock) {
            if (makeRoom(count)) {
                text.getChars(offset, offset + count, buffer, used);
                used += count;
            } else {
                out.write(text, offset, count);
            }
        }
    }

    public void newLine() throws IOException { write('\n'); }

    @Override
    public void flush() throws IOException {
        synchronized (lock) {
            makeRoom(Integer.MAX_VALUE);
            out.flush();
        }
    }

    @Override
    public void close() throws IOException {
        synchronized (lock) {
            if (buffer == null) return;
            try {
                makeRoom(Integer.MAX_VALUE);
            } finally {
                buffer = null;
                out.close();
            }
        }
    }
}

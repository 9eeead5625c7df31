package java.io;

import java.util.Arrays;
import java.util.Collections;
import java.util.Enumeration;

/** Reads several streams one after another, and closes each at its end. */
public class SequenceInputStream extends InputStream {
    private final Enumeration<? extends InputStream> rest;
    /** Null after the last. */
    private InputStream current;

    public SequenceInputStream(InputStream first, InputStream second) {
        this(Collections.enumeration(Arrays.asList(first, second)));
    }

    public SequenceInputStream(Enumeration<? extends InputStream> streams) {
        rest = streams;
        current = rest.hasMoreElements() ? rest.nextElement() : null;
    }

    private void moveOn() throws IOException {
        current.close();
        current = rest.hasMoreElements() ? rest.nextElement() : null;
    }

    public int read() throws IOException {
        for (; current != null; moveOn()) {
            int next = current.read();
            if (next >= 0) return next;
        }
        return -1;
    }

    public int read(byte[] into, int offset, int count) throws IOException {
        for (; current != null; moveOn()) {
            int got = count == 0 ? 0 : current.read(into, offset, count);
            if (got >= 0) return got;
        }
        return -1;
    }

    public int available() throws IOException { return current == null ? 0 : current.available(); }

    public void close() throws IOException {
        while (current != null) moveOn();
    }
}

package java.io;

import jvmlab.vm.Checks;

/** Reads the bytes that another thread writes to a PipedOutputStream. */
public class PipedInputStream extends InputStream {
    final Pipe pipe;

    public PipedInputStream() { this(Pipe.DEFAULT_SIZE); }

    public PipedInputStream(int size) { pipe = new Pipe(size); }

    public PipedInputStream(PipedOutputStream source) throws IOException { this(source, Pipe.DEFAULT_SIZE); }

    public PipedInputStream(PipedOutputStream source, int size) throws IOException {
        this(size);
        connect(source);
    }

    public void connect(PipedOutputStream source) throws IOException { source.connect(this); }

    public int read() throws IOException { return pipe.take(); }

    /** Waits only for the first. */
    public int read(byte[] into, int offset, int count) throws IOException {
        Checks.range(offset, count, into.length);
        synchronized (pipe) {
            int done = 0;
            while (done < count && (done == 0 || pipe.available() > 0)) {
                int next = pipe.take();
                if (next < 0) return -1;
                into[offset + done++] = (byte) next;
            }
            return done;
        }
    }

    public int available() throws IOException { return pipe.available(); }

    public void close() throws IOException { pipe.closeReadEnd(); }
}

package java.io;

import jvmlab.vm.Checks;

/** Reads the characters that another thread writes to a PipedWriter. */
public class PipedReader extends Reader {
    final Pipe pipe;

    public PipedReader() { this(Pipe.DEFAULT_SIZE); }

    public PipedReader(int size) { pipe = new Pipe(size); }

    public PipedReader(PipedWriter source) throws IOException { this(source, Pipe.DEFAULT_SIZE); }

    public PipedReader(PipedWriter source, int size) throws IOException {
        this(size);
        connect(source);
    }

    public void connect(PipedWriter source) throws IOException { source.connect(this); }

    public int read() throws IOException { return pipe.take(); }

    /** Waits only for the first. */
    public int read(char[] into, int offset, int count) throws IOException {
        Checks.range(offset, count, into.length);
        synchronized (pipe) {
            int done = 0;
            while (done < count && (done == 0 || pipe.available() > 0)) {
                int next = pipe.take();
                if (next < 0) return -1;
                into[offset + done++] = (char) next;
            }
            return done;
        }
    }

    public boolean ready() throws IOException { return pipe.available() > 0; }

    public void close() throws IOException { pipe.closeReadEnd(); }
}

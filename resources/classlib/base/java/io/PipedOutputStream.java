package java.io;

import jvmlab.vm.Checks;

/** Writes bytes for another thread to read from a PipedInputStream. It waits while the pipe is full. */
public class PipedOutputStream extends OutputStream {
    private Pipe pipe;

    public PipedOutputStream() {}

    public PipedOutputStream(PipedInputStream sink) throws IOException { connect(sink); }

    public synchronized void connect(PipedInputStream sink) throws IOException { pipe = sink.pipe.connect(pipe); }

    public void write(int value) throws IOException { Pipe.required(pipe).put((char) (value & 0xFF)); }

    public void write(byte[] from, int offset, int count) throws IOException {
        synchronized (Pipe.required(pipe)) {
            Checks.range(offset, count, from.length);
            for (int i = 0; i < count; i++) pipe.put((char) (from[offset + i] & 0xFF));
        }
    }

    public void flush() throws IOException {}

    public void close() throws IOException {
        if (pipe != null) pipe.closeWriteEnd();
    }
}

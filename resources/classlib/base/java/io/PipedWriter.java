package java.io;

import jvmlab.vm.Checks;

/** Writes characters for another thread to read from a PipedReader. It waits while the pipe is full. */
public class PipedWriter extends Writer {
    private Pipe pipe;

    public PipedWriter() {}

    public PipedWriter(PipedReader sink) throws IOException { connect(sink); }

    public synchronized void connect(PipedReader sink) throws IOException { pipe = sink.pipe.connect(pipe); }

    public void write(int value) throws IOException { Pipe.required(pipe).put((char) value); }

    public void write(char[] from, int offset, int count) throws IOException {
        synchronized (Pipe.required(pipe)) {
            Checks.range(offset, count, from.length);
            for (int i = 0; i < count; i++) pipe.put(from[offset + i]);
        }
    }

    public void flush() throws IOException {}

    public void close() throws IOException {
        if (pipe != null) pipe.closeWriteEnd();
    }
}

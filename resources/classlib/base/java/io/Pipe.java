package java.io;

/** The ring of bytes or characters between the two ends of a piped stream. It belongs to the reading end. */
final class Pipe {
    static final int DEFAULT_SIZE = 1024;
    /** Nobody is told when a thread ends, so whoever waits looks this often. */
    private static final long PATIENCE_MILLIS = 1000;

    private final char[] ring;
    private int first;
    private int count;
    private boolean connected;
    private boolean readEndClosed;
    private boolean writeEndClosed;
    private Thread reader;
    private Thread writer;

    Pipe(int size) {
        if (size <= 0) throw new IllegalArgumentException("Pipe Size <= 0");
        ring = new char[size];
    }

    /** Takes the pipe that the writing end has so far. */
    synchronized Pipe connect(Pipe writersOld) throws IOException {
        if (connected || writersOld != null) throw new IOException("Already connected");
        connected = true;
        return this;
    }

    static Pipe required(Pipe pipe) throws IOException {
        if (pipe == null) throw new IOException("Pipe not connected");
        return pipe;
    }

    private static boolean hasDied(Thread thread) { return thread != null && !thread.isAlive(); }

    private void await() throws InterruptedIOException {
        notifyAll();
        try {
            wait(PATIENCE_MILLIS);
        } catch (InterruptedException interruption) {
            throw new InterruptedIOException();
        }
    }

    synchronized void put(char value) throws IOException {
        writer = Thread.currentThread();
        while (true) {
            if (readEndClosed || writeEndClosed) throw new IOException("Pipe closed");
            if (hasDied(reader)) throw new IOException("Read end dead");
            if (count < ring.length) break;
            await();
        }
        ring[(first + count++) % ring.length] = value;
        if (count == 1) notifyAll();
    }

    /** Minus one at the end. */
    synchronized int take() throws IOException {
        if (!connected) throw new IOException("Pipe not connected");
        if (readEndClosed) throw new IOException("Pipe closed");
        reader = Thread.currentThread();
        for (boolean waited = false; count == 0; waited = true) {
            if (writeEndClosed) return -1;
            if (hasDied(writer)) throw new IOException(waited ? "Pipe broken" : "Write end dead");
            await();
        }
        if (count-- == ring.length) notifyAll();
        char value = ring[first];
        first = (first + 1) % ring.length;
        return value;
    }

    synchronized int available() { return count; }

    synchronized void closeReadEnd() {
        readEndClosed = true;
        count = 0;
        notifyAll();
    }

    synchronized void closeWriteEnd() {
        writeEndClosed = true;
        notifyAll();
    }
}

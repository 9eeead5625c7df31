package java.util.logging;

import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;

/** Writes formatted records to a stream. It starts at the level INFO, and flushes only when it is told to. */
public class StreamHandler extends Handler {
    /** Null while there is no stream. */
    private PrintWriter out;
    private boolean headWritten;

    public StreamHandler() {
        setLevel(Level.INFO);
        setFormatter(new SimpleFormatter());
    }

    public StreamHandler(OutputStream stream, Formatter formatter) {
        this();
        setFormatter(formatter);
        setOutputStream(stream);
    }

    protected synchronized void setOutputStream(OutputStream stream) {
        closeStream();
        out = new PrintWriter(new OutputStreamWriter(stream));
        headWritten = false;
    }

    private void write(String text) {
        if (!headWritten) out.print(getFormatter().getHead(this));
        headWritten = true;
        out.print(text);
    }

    private void closeStream() {
        if (out == null) return;
        write(getFormatter().getTail(this));
        out.close();
        out = null;
    }

    public boolean isLoggable(LogRecord record) { return out != null && super.isLoggable(record); }

    public synchronized void publish(LogRecord record) {
        if (isLoggable(record)) write(getFormatter().format(record));
    }

    public synchronized void flush() {
        if (out != null) out.flush();
    }

    public synchronized void close() { closeStream(); }
}

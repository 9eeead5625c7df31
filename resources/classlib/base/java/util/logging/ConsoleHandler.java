package java.util.logging;

/** Writes to System.err. Its own level starts at INFO, so lowering only a logger's level shows nothing more. */
public class ConsoleHandler extends StreamHandler {
    public ConsoleHandler() { setOutputStream(System.err); }

    public void publish(LogRecord record) {
        super.publish(record);
        flush();
    }

    public void close() { flush(); }
}

package java.nio.channels;

import java.io.Closeable;

/** A connection for I/O through buffers. */
public interface Channel extends Closeable {
    boolean isOpen();
}

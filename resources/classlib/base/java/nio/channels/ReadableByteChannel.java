package java.nio.channels;

import java.io.IOException;
import java.nio.ByteBuffer;

/** A channel that fills buffers. */
public interface ReadableByteChannel extends Channel {
    /** The number of bytes read, or -1 at the end. */
    int read(ByteBuffer into) throws IOException;
}

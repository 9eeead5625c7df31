package java.nio.channels;

import java.io.IOException;
import java.nio.ByteBuffer;

/** A channel that drains buffers. */
public interface WritableByteChannel extends Channel {
    int write(ByteBuffer from) throws IOException;
}

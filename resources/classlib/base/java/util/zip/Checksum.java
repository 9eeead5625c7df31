package java.util.zip;

import java.nio.ByteBuffer;

/** A number that changes when bytes are damaged. */
public interface Checksum {
    void update(int value);

    void update(byte[] bytes, int offset, int count);

    long getValue();

    void reset();

    default void update(byte[] bytes) { update(bytes, 0, bytes.length); }

    default void update(ByteBuffer bytes) {
        while (bytes.hasRemaining()) update(bytes.get());
    }
}

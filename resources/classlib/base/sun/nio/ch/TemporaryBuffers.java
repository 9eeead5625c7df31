package sun.nio.ch;

import java.nio.ByteBuffer;
import java.nio.NioAccess;
import jvmlab.vm.Traits;

/**
 * The direct buffer behind I/O on heap buffers. Each thread keeps one, as large as the largest heap buffer that it has
 * used, for as long as it lives. Up to JDK 21 it counts against -XX:MaxDirectMemorySize like any other.
 */
final class TemporaryBuffers {
    private static final ThreadLocal<ByteBuffer> KEPT = new ThreadLocal<>();

    private TemporaryBuffers() {}

    /** Empty, with room for exactly that many bytes. It is the caller's until the same thread asks again. */
    static ByteBuffer take(int size) {
        ByteBuffer buffer = KEPT.get();
        if (buffer == null || buffer.capacity() < size) {
            KEPT.remove();
            if (buffer != null) ((DirectBuffer) buffer).cleaner().clean();
            buffer = Traits.isOn("library.temporaryBuffersCount") ? ByteBuffer.allocateDirect(size)
                                                                  : NioAccess.allocateUncounted(size);
            KEPT.set(buffer);
        }
        return buffer.clear().limit(size);
    }
}

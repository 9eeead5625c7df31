package java.nio.channels;

import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;

/** Makes channels of streams. */
public final class Channels {
    private Channels() {}

    public static ReadableByteChannel newChannel(InputStream in) {
        return in.getClass() == FileInputStream.class ? ((FileInputStream) in).getChannel()
                                                      : new StreamChannel(in, null);
    }

    public static WritableByteChannel newChannel(OutputStream out) {
        return out.getClass() == FileOutputStream.class ? ((FileOutputStream) out).getChannel()
                                                        : new StreamChannel(null, out);
    }

    /** Over one stream or the other. */
    private static final class StreamChannel implements ReadableByteChannel, WritableByteChannel {
        private final InputStream in;
        private final OutputStream out;
        private final byte[] chunk = new byte[8192];
        private boolean closed;

        StreamChannel(InputStream in, OutputStream out) {
            this.in = in;
            this.out = out;
        }

        @Override
        public int read(ByteBuffer into) throws IOException {
            if (closed) throw new ClosedChannelException();
            int count = in.read(chunk, 0, Math.min(chunk.length, into.remaining()));
            if (count > 0) into.put(chunk, 0, count);
            return count;
        }

        @Override
        public int write(ByteBuffer from) throws IOException {
            if (closed) throw new ClosedChannelException();
            int total = from.remaining();
            while (from.hasRemaining()) {
                int count = Math.min(chunk.length, from.remaining());
                from.get(chunk, 0, count);
                out.write(chunk, 0, count);
            }
            return total;
        }

        @Override
        public boolean isOpen() {
            return !closed;
        }

        @Override
        public void close() throws IOException {
            closed = true;
            (in != null ? in : out).close();
        }
    }
}

package javax.crypto;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.security.GeneralSecurityException;

/** Passes what is read through a cipher. */
public class CipherInputStream extends FilterInputStream {
    private final Cipher cipher;
    private final byte[] input = new byte[512];
    /** Null or used up when more must be read. */
    private byte[] ready;
    private int position;
    private boolean ended;

    public CipherInputStream(InputStream in, Cipher cipher) {
        super(in);
        this.cipher = cipher;
    }

    private boolean fill() throws IOException {
        while (available() == 0 && !ended) {
            int count = in.read(input);
            ended = count < 0;
            try {
                ready = ended ? cipher.doFinal() : cipher.update(input, 0, count);
            } catch (GeneralSecurityException damaged) {
                throw new IOException(damaged);
            }
            position = 0;
        }
        return available() > 0;
    }

    public int available() throws IOException { return ready == null ? 0 : ready.length - position; }

    public int read() throws IOException { return fill() ? ready[position++] & 0xFF : -1; }

    public int read(byte[] into, int offset, int count) throws IOException {
        if (!fill()) return -1;
        int taken = Math.min(count, available());
        System.arraycopy(ready, position, into, offset, taken);
        position += taken;
        return taken;
    }

    public long skip(long count) throws IOException {
        int skipped = Math.clamp(count, 0, available());
        position += skipped;
        return skipped;
    }

    public boolean markSupported() { return false; }
}

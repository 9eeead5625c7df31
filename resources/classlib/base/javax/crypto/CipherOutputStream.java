package javax.crypto;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.security.GeneralSecurityException;

/** Passes what is written through a cipher. The last block is written by close(). */
public class CipherOutputStream extends FilterOutputStream {
    private final Cipher cipher;
    private boolean finished;

    public CipherOutputStream(OutputStream out, Cipher cipher) {
        super(out);
        this.cipher = cipher;
    }

    public void write(int value) throws IOException { write(new byte[] {(byte) value}, 0, 1); }

    public void write(byte[] bytes, int offset, int count) throws IOException {
        byte[] ready = cipher.update(bytes, offset, count);
        if (ready != null) out.write(ready);
    }

    public void close() throws IOException {
        if (finished) return;
        finished = true;
        try {
            byte[] last = cipher.doFinal();
            if (last != null) out.write(last);
        } catch (GeneralSecurityException ignored) {
            // The JDK's stream does not report a bad last block either.
        }
        super.close();
    }
}

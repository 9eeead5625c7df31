package java.io;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import jvmlab.vm.Checks;
import jvmlab.vm.Codec;

/** Encodes characters into a stream of bytes. It holds them back until it is flushed, or has 8,192 of them. */
public class OutputStreamWriter extends Writer {
    private final OutputStream out;
    private Charset charset;
    /** Null once it is closed. */
    private StringBuilder held = new StringBuilder();

    public OutputStreamWriter(OutputStream out) { this(out, Charset.defaultCharset()); }

    public OutputStreamWriter(OutputStream out, String charsetName) throws UnsupportedEncodingException {
        this(out, Codec.named(charsetName));
    }

    public OutputStreamWriter(OutputStream out, Charset charset) {
        super(out);
        this.out = out;
        this.charset = Checks.notNull(charset);
    }

    public String getEncoding() { return charset.equals(Charset.defaultCharset()) ? "UTF8" : charset.name(); }

    @Override
    public void write(char[] chars, int offset, int count) throws IOException {
        synchronized (lock) {
            if (held().append(chars, offset, count).length() >= InputStream.BUFFER_SIZE) drain(false);
        }
    }

    @Override
    public void write(String text, int offset, int count) throws IOException {
        synchronized (lock) {
            if (held().append(text, offset, offset + count).length() >= InputStream.BUFFER_SIZE) drain(false);
        }
    }

    private StringBuilder held() throws IOException {
        if (held == null) throw new IOException("Stream closed");
        return held;
    }

    /** The first half of a surrogate pair waits for the second, unless there will be none. */
    private void drain(boolean last) throws IOException {
        int count = held().length();
        if (!last && count > 0 && Character.isHighSurrogate(held.charAt(count - 1))) count--;
        if (count == 0) return;
        out.write(held.substring(0, count).getBytes(charset));
        held.delete(0, count);
        // The byte order mark is written once.
        if (charset.name().equals("UTF-16")) charset = StandardCharsets.UTF_16BE;
    }

    @Override
    public void flush() throws IOException {
        synchronized (lock) {
            drain(false);
            out.flush();
        }
    }

    @Override
    public void close() throws IOException {
        synchronized (lock) {
            if (held == null) return;
            try {
                drain(true);
            } finally {
                held = null;
                out.close();
            }
        }
    }
}

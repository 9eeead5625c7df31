package java.io;

import java.nio.charset.Charset;
import java.util.Formatter;
import java.util.Locale;
import jvmlab.vm.Checks;
import jvmlab.vm.Codec;
import jvmlab.vm.ConsoleStream;

/** Writes values as text. It never throws an IOException: checkError() tells whether there was one. */
public class PrintStream extends FilterOutputStream implements Appendable {
    private final boolean autoFlush;
    /** Null for the default. */
    private final Charset charset;
    private boolean failed;
    private boolean closed;

    public PrintStream(OutputStream out) { this(out, false); }

    public PrintStream(OutputStream out, boolean autoFlush) { this(out, autoFlush, (Charset) null); }

    public PrintStream(OutputStream out, boolean autoFlush, String charsetName) throws UnsupportedEncodingException {
        this(out, autoFlush, Codec.named(charsetName));
    }

    public PrintStream(OutputStream out, boolean autoFlush, Charset charset) {
        super(Checks.notNull(out));
        this.autoFlush = autoFlush;
        this.charset = charset;
    }

    public PrintStream(String path) throws FileNotFoundException { this(new FileOutputStream(path)); }

    public PrintStream(File file) throws FileNotFoundException { this(new FileOutputStream(file)); }

    public PrintStream(String path, String charsetName) throws FileNotFoundException, UnsupportedEncodingException {
        this(new FileOutputStream(path), false, charsetName);
    }

    private synchronized void emit(String text, boolean endLine) {
        if (out instanceof ConsoleStream && !closed) {
            ((ConsoleStream) out).print(text, endLine);
        } else {
            byte[] bytes = (endLine ? text + '\n' : text).getBytes(charset());
            write(bytes, 0, bytes.length);
        }
    }

    public PrintStream(File file, String charsetName) throws FileNotFoundException, UnsupportedEncodingException {
        this(file.getPath(), charsetName);
    }

    public PrintStream(File file, Charset charset) throws IOException {
        this(new FileOutputStream(file), false, charset);
    }

    public PrintStream(String path, Charset charset) throws IOException { this(new File(path), charset); }

    public Charset charset() { return charset == null ? Charset.defaultCharset() : charset; }

    @Override
    public void write(int value) {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int count) {
        try {
            if (closed) throw new IOException("Stream closed");
            out.write(bytes, offset, count);
            if (autoFlush) out.flush();
        } catch (IOException failure) {
            failed = true;
        }
    }

    public void writeBytes(byte[] bytes) { write(bytes, 0, bytes.length); }

    @Override
    public synchronized void flush() {
        try {
            if (!closed) out.flush();
        } catch (IOException failure) {
            failed = true;
        }
    }

    @Override
    public synchronized void close() {
        try {
            if (!closed) super.close();
        } catch (IOException failure) {
            failed = true;
        }
        closed = true;
    }

    public boolean checkError() {
        flush();
        return failed;
    }

    public void print(String text) { emit(text == null ? "null" : text, false); }

    public void println(String text) {
        // A subclass that overrides print expects to see every line.
        if (getClass() == PrintStream.class) {
            emit(text == null ? "null" : text, true);
        } else {
            synchronized (this) {
                print(text);
                emit("", true);
            }
        }
    }

    public void println() { emit("", true); }

    public void print(Object value) { print(String.valueOf(value)); }

    public void print(boolean value) { print(String.valueOf(value)); }

    public void print(char value) { print(String.valueOf(value)); }

    public void print(int value) { print(String.valueOf(value)); }

    public void print(long value) { print(String.valueOf(value)); }

    public void print(float value) { print(String.valueOf(value)); }

    public void print(double value) { print(String.valueOf(value)); }

    public void print(char[] value) { print(String.valueOf(value)); }

    public void println(Object value) { println(String.valueOf(value)); }

    public void println(boolean value) { println(String.valueOf(value)); }

    public void println(char value) { println(String.valueOf(value)); }

    public void println(int value) { println(String.valueOf(value)); }

    public void println(long value) { println(String.valueOf(value)); }

    public void println(float value) { println(String.valueOf(value)); }

    public void println(double value) { println(String.valueOf(value)); }

    public void println(char[] value) { println(String.valueOf(value)); }

    public PrintStream printf(String format, Object... arguments) { return format(format, arguments); }

    public PrintStream printf(Locale locale, String format, Object... arguments) {
        return format(locale, format, arguments);
    }

    public PrintStream format(String format, Object... arguments) {
        return format(Locale.getDefault(), format, arguments);
    }

    public synchronized PrintStream format(Locale locale, String format, Object... arguments) {
        new Formatter(this, locale).format(format, arguments);
        return this;
    }

    @Override
    public PrintStream append(CharSequence text) {
        print(text);
        return this;
    }

    @Override
    public PrintStream append(CharSequence text, int begin, int end) {
        return append(String.valueOf(text).substring(begin, end));
    }

    @Override
    public PrintStream append(char c) {
        print(c);
        return this;
    }
}

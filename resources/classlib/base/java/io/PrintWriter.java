package java.io;

import java.nio.charset.Charset;
import java.util.Formatter;
import java.util.Locale;
import jvmlab.vm.Codec;

/** Writes values as text to a Writer. It never throws an IOException: checkError() tells whether there was one. */
public class PrintWriter extends Writer {
    protected Writer out;
    private final boolean autoFlush;
    private boolean failed;

    public PrintWriter(Writer out) { this(out, false); }

    public PrintWriter(Writer out, boolean autoFlush) {
        super(out);
        this.out = out;
        this.autoFlush = autoFlush;
    }

    public PrintWriter(OutputStream out) { this(out, false); }

    public PrintWriter(OutputStream out, boolean autoFlush) { this(out, autoFlush, Charset.defaultCharset()); }

    public PrintWriter(OutputStream out, boolean autoFlush, Charset charset) {
        this(new BufferedWriter(new OutputStreamWriter(out, charset)), autoFlush);
    }

    public PrintWriter(String path) throws FileNotFoundException { this(new File(path)); }

    public PrintWriter(File file) throws FileNotFoundException { this(new FileOutputStream(file)); }

    public PrintWriter(String path, String charsetName) throws FileNotFoundException, UnsupportedEncodingException {
        this(new File(path), charsetName);
    }

    public PrintWriter(File file, String charsetName) throws FileNotFoundException, UnsupportedEncodingException {
        this(new FileOutputStream(file), false, Codec.named(charsetName));
    }

    public PrintWriter(String path, Charset charset) throws IOException { this(new File(path), charset); }

    public PrintWriter(File file, Charset charset) throws IOException {
        this(new FileOutputStream(file), false, charset);
    }

    @Override
    public void write(String text, int offset, int count) {
        try {
            open().write(text, offset, count);
        } catch (IOException failure) {
            failed = true;
        }
    }

    @Override
    public void write(String text) {
        write(text, 0, text.length());
    }

    @Override
    public void write(int c) {
        write(String.valueOf((char) c));
    }

    @Override
    public void write(char[] chars) {
        write(new String(chars));
    }

    @Override
    public void write(char[] chars, int offset, int count) {
        write(new String(chars, offset, count));
    }

    @Override
    public void flush() {
        try {
            open().flush();
        } catch (IOException failure) {
            failed = true;
        }
    }

    @Override
    public void close() {
        try {
            if (out != null) out.close();
            out = null;
        } catch (IOException failure) {
            failed = true;
        }
    }

    private Writer open() throws IOException {
        if (out == null) throw new IOException("Stream closed");
        return out;
    }

    public boolean checkError() {
        if (out != null) flush();
        return failed;
    }

    public void print(String text) { write(String.valueOf(text)); }

    public void println(String text) {
        synchronized (lock) {
            print(text);
            println();
        }
    }

    public void println() {
        write(System.lineSeparator());
        if (autoFlush) flush();
    }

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

    public PrintWriter printf(String format, Object... arguments) { return format(format, arguments); }

    public PrintWriter printf(Locale locale, String format, Object... arguments) {
        return format(locale, format, arguments);
    }

    public PrintWriter format(String format, Object... arguments) {
        return format(Locale.getDefault(), format, arguments);
    }

    public PrintWriter format(Locale locale, String format, Object... arguments) {
        new Formatter(this, locale).format(format, arguments);
        if (autoFlush) flush();
        return this;
    }

    @Override
    public PrintWriter append(CharSequence text) {
        print(text);
        return this;
    }

    @Override
    public PrintWriter append(CharSequence text, int begin, int end) {
        return append(String.valueOf(text).substring(begin, end));
    }

    @Override
    public PrintWriter append(char c) {
        print(c);
        return this;
    }
}

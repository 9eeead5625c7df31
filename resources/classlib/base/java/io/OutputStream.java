package java.io;

import jvmlab.vm.Checks;

/** A destination for bytes. */
public abstract class OutputStream implements Closeable, Flushable {
    public OutputStream() {}

    public static OutputStream nullOutputStream() {
        return new OutputStream() {
            @Override
            public void write(int value) {}
        };
    }

    public abstract void write(int value) throws IOException;

    public void write(byte[] bytes) throws IOException { write(bytes, 0, bytes.length); }

    public void write(byte[] bytes, int offset, int count) throws IOException {
        Checks.range(offset, count, bytes.length);
        for (int i = 0; i < count; i++) write(bytes[offset + i]);
    }

    @Override
    public void flush() throws IOException {}

    @Override
    public void close() throws IOException {}
}

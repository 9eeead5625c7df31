package jvmlab.vm;

import java.io.IOException;
import java.io.OutputStream;

/** What lies under System.out and System.err. A PrintStream hands it whole strings. */
public final class ConsoleStream extends OutputStream {
    private final int descriptor;

    public ConsoleStream(int descriptor) { this.descriptor = descriptor; }

    public void print(String text, boolean endLine) { Disk.print(descriptor, text, endLine); }

    @Override
    public void write(int value) throws IOException {
        Disk.writeByte(descriptor, value);
    }

    @Override
    public void write(byte[] bytes, int offset, int count) throws IOException {
        Disk.write(descriptor, bytes, offset, count);
    }
}

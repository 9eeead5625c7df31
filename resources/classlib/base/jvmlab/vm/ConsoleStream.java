package jvmlab.vm;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.CharBuffer;
import jvmlab.util.Parts;

/** What lies under System.out and System.err. A PrintStream hands it whole strings. */
public final class ConsoleStream extends OutputStream {
    private static final int CHARS_PER_WRITE = 8192;
    private static final char[] NO_CHARS = {};
    private static final boolean LINES_ARE_ONE_WRITE = Traits.isOn("library.linesAreOneWrite");
    private static final int FIRST_PRINT_KEEPS = Traits.number("library.firstPrintKeepsBytes");
    /** Stands for what the JDK sets up when it first prints. In a full heap, that can decide whether it prints. */
    private static Object encoder;

    private final int descriptor;

    public ConsoleStream(int descriptor) { this.descriptor = descriptor; }

    /** The JDK wraps its characters in a new buffer for each write, so printing makes garbage. */
    public void print(String text, boolean endLine) {
        if (encoder == null) encoder = Parts.of(FIRST_PRINT_KEEPS);
        int length = text.length();
        if (endLine && LINES_ARE_ONE_WRITE) {
            length++;
        } else if (endLine) {
            encode(CharBuffer.wrap(NO_CHARS));
        }
        for (; length > 0; length -= CHARS_PER_WRITE) encode(CharBuffer.wrap(NO_CHARS));
        Disk.print(descriptor, text, endLine);
    }

    /** It does nothing, but no compiler sees into it, as none does into the JDK's encoder. So the buffer is made. */
    private static native void encode(CharBuffer characters);

    @Override
    public void write(int value) throws IOException {
        Disk.writeByte(descriptor, value);
    }

    @Override
    public void write(byte[] bytes, int offset, int count) throws IOException {
        Disk.write(descriptor, bytes, offset, count);
    }
}

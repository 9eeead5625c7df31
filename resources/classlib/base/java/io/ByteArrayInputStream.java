package java.io;

import jvmlab.vm.Checks;

/** Reads from an array. */
public class ByteArrayInputStream extends InputStream {
    protected byte[] buf;
    protected int pos;
    protected int mark;
    protected int count;

    public ByteArrayInputStream(byte[] bytes) { this(bytes, 0, bytes.length); }

    public ByteArrayInputStream(byte[] bytes, int offset, int length) {
        buf = bytes;
        mark = pos = offset;
        count = Math.min(offset + length, bytes.length);
    }

    @Override
    public int read() {
        return pos < count ? buf[pos++] & 0xFF : -1;
    }

    @Override
    public int read(byte[] into, int offset, int wanted) {
        Checks.range(offset, wanted, into.length);
        if (pos >= count) return -1;
        int taken = Math.min(wanted, available());
        System.arraycopy(buf, pos, into, offset, taken);
        pos += taken;
        return taken;
    }

    @Override
    public byte[] readAllBytes() {
        byte[] rest = new byte[available()];
        read(rest, 0, rest.length);
        return rest;
    }

    @Override
    public long skip(long wanted) {
        int skipped = Math.clamp(wanted, 0, available());
        pos += skipped;
        return skipped;
    }

    @Override
    public int available() {
        return count - pos;
    }

    @Override
    public boolean markSupported() {
        return true;
    }

    @Override
    public void mark(int readLimit) {
        mark = pos;
    }

    @Override
    public void reset() {
        pos = mark;
    }
}

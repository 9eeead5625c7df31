package java.io;

/** Reads primitive values from a stream. */
public class DataInputStream extends FilterInputStream implements DataInput {
    public DataInputStream(InputStream in) { super(in); }

    @Override
    public final void readFully(byte[] into, int offset, int count) throws IOException {
        if (readNBytes(into, offset, count) < count) throw new EOFException();
    }

    @Override
    public final int readUnsignedByte() throws IOException {
        int next = in.read();
        if (next < 0) throw new EOFException();
        return next;
    }

    @Override
    public final int skipBytes(int count) throws IOException {
        return (int) in.skip(count);
    }

    public static String readUTF(DataInput in) throws IOException { return in.readUTF(); }
}

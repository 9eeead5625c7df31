package java.io;

/** Reads objects as well as primitive values. */
public interface ObjectInput extends DataInput, AutoCloseable {
    Object readObject() throws ClassNotFoundException, IOException;

    int read() throws IOException;

    int read(byte[] into) throws IOException;

    int read(byte[] into, int offset, int count) throws IOException;

    long skip(long count) throws IOException;

    int available() throws IOException;

    @Override
    void close() throws IOException;
}

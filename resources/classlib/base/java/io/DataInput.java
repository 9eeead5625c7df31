package java.io;

/** Reads primitive values, each with its highest byte first. */
public interface DataInput {
    void readFully(byte[] into, int offset, int count) throws IOException;

    int readUnsignedByte() throws IOException;

    int skipBytes(int count) throws IOException;

    default void readFully(byte[] into) throws IOException { readFully(into, 0, into.length); }

    default boolean readBoolean() throws IOException { return readUnsignedByte() != 0; }

    default byte readByte() throws IOException { return (byte) readUnsignedByte(); }

    default int readUnsignedShort() throws IOException { return readUnsignedByte() << 8 | readUnsignedByte(); }

    default short readShort() throws IOException { return (short) readUnsignedShort(); }

    default char readChar() throws IOException { return (char) readUnsignedShort(); }

    default int readInt() throws IOException { return readUnsignedShort() << 16 | readUnsignedShort(); }

    default long readLong() throws IOException { return (long) readInt() << 32 | readInt() & 0xFFFFFFFFL; }

    default float readFloat() throws IOException { return Float.intBitsToFloat(readInt()); }

    default double readDouble() throws IOException { return Double.longBitsToDouble(readLong()); }

    /** A length in two bytes, and then modified UTF-8. */
    default String readUTF() throws IOException { return ModifiedUtf8.read(this, readUnsignedShort()); }
}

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
    default String readUTF() throws IOException {
        StringBuilder text = new StringBuilder();
        for (int left = readUnsignedShort(); left > 0; left--) {
            int lead = readUnsignedByte();
            int more = lead < 0x80 ? 0 : lead >> 5 == 0b110 ? 1 : lead >> 4 == 0b1110 ? 2 : left;
            if (more >= left) throw new UTFDataFormatException("malformed input");
            int c = more == 0 ? lead : lead & 0x3F >> more;
            for (; more > 0; more--, left--) c = c << 6 | readUnsignedByte() & 0x3F;
            text.append((char) c);
        }
        return text.toString();
    }
}

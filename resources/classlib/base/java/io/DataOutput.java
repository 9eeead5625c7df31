package java.io;

/** Writes primitive values, each with its highest byte first. */
public interface DataOutput {
    void write(int value) throws IOException;

    void write(byte[] bytes) throws IOException;

    void write(byte[] bytes, int offset, int count) throws IOException;

    default void writeBoolean(boolean value) throws IOException { write(value ? 1 : 0); }

    default void writeByte(int value) throws IOException { write(value); }

    default void writeShort(int value) throws IOException {
        write(value >> 8 & 0xFF);
        write(value & 0xFF);
    }

    default void writeChar(int value) throws IOException { writeShort(value); }

    default void writeInt(int value) throws IOException {
        writeShort(value >> 16);
        writeShort(value);
    }

    default void writeLong(long value) throws IOException {
        writeInt((int) (value >> 32));
        writeInt((int) value);
    }

    default void writeFloat(float value) throws IOException { writeInt(Float.floatToIntBits(value)); }

    default void writeDouble(double value) throws IOException { writeLong(Double.doubleToLongBits(value)); }

    default void writeBytes(String text) throws IOException {
        for (int i = 0; i < text.length(); i++) write(text.charAt(i) & 0xFF);
    }

    default void writeChars(String text) throws IOException {
        for (int i = 0; i < text.length(); i++) writeChar(text.charAt(i));
    }

    /** A length in two bytes, and then modified UTF-8. */
    default void writeUTF(String text) throws IOException {
        long length = ModifiedUtf8.length(text);
        if (length > ModifiedUtf8.LONGEST_SHORT_FORM)
            throw new UTFDataFormatException("encoded string too long: " + length + " bytes");
        writeShort((int) length);
        ModifiedUtf8.write(this, text);
    }
}

package java.nio;

/** Which byte of a value comes first. */
public final class ByteOrder {
    public static final ByteOrder BIG_ENDIAN = new ByteOrder();
    public static final ByteOrder LITTLE_ENDIAN = new ByteOrder();

    private ByteOrder() {}

    public static ByteOrder nativeOrder() { return LITTLE_ENDIAN; }

    @Override
    public String toString() {
        return this == BIG_ENDIAN ? "BIG_ENDIAN" : "LITTLE_ENDIAN";
    }
}

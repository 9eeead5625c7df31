package java.io;

/** Reads what BlockOutput writes. In blocks, the end of the last one looks like the end of the stream. */
final class BlockInput extends InputStream implements DataInput {
    private static final int NOTHING = -2;

    private final InputStream in;
    private final Runnable onReset;
    private int peeked = NOTHING;
    private int leftInBlock;
    private boolean inBlocks;

    BlockInput(InputStream in, Runnable onReset) {
        this.in = in;
        this.onReset = onReset;
    }

    /** Gives the old setting. */
    boolean useBlocks(boolean use) {
        boolean old = inBlocks;
        inBlocks = use;
        return old;
    }

    /** The next byte of the stream itself, or -1. */
    int peek() throws IOException {
        if (peeked == NOTHING) peeked = in.read();
        return peeked;
    }

    private int take() throws IOException {
        int next = peek();
        peeked = NOTHING;
        return next;
    }

    /** How much is left of this block or, if nothing is, of the next. Zero if no block is next. */
    int blockBytes() throws IOException {
        while (leftInBlock == 0) {
            int tag = peek();
            if (tag == ObjectStreamConstants.TC_RESET) {
                take();
                onReset.run();
                continue;
            }
            if (tag != ObjectStreamConstants.TC_BLOCKDATA && tag != ObjectStreamConstants.TC_BLOCKDATALONG) break;
            take();
            boolean old = useBlocks(false);
            leftInBlock = tag == ObjectStreamConstants.TC_BLOCKDATA ? readUnsignedByte() : readInt();
            useBlocks(old);
            if (leftInBlock < 0) throw new StreamCorruptedException("illegal block data header length: " + leftInBlock);
        }
        return leftInBlock;
    }

    void skipBlocks() throws IOException {
        useBlocks(true);
        while (read() >= 0) continue;
        useBlocks(false);
    }

    @Override
    public int read() throws IOException {
        if (inBlocks) {
            if (blockBytes() == 0) return -1;
            leftInBlock--;
        }
        return take();
    }

    @Override
    public int read(byte[] into, int offset, int count) throws IOException {
        if (count == 0) return 0;
        if (inBlocks && blockBytes() == 0) return -1;
        if (peeked != NOTHING) return super.read(into, offset, 1);
        int got = in.read(into, offset, inBlocks ? Math.min(count, leftInBlock) : count);
        if (inBlocks && got > 0) leftInBlock -= got;
        return got;
    }

    @Override
    public int available() throws IOException {
        return leftInBlock > 0 || peeked != NOTHING || in.available() > 0 ? blockBytes() : 0;
    }

    @Override
    public void readFully(byte[] into, int offset, int count) throws IOException {
        if (readNBytes(into, offset, count) < count) throw new EOFException();
    }

    @Override
    public int readUnsignedByte() throws IOException {
        int next = read();
        if (next < 0) throw new EOFException();
        return next;
    }

    @Override
    public int skipBytes(int count) throws IOException {
        return (int) skip(count);
    }

    Object readPrimitive(Class<?> type) throws IOException {
        if (type == int.class) return readInt();
        if (type == long.class) return readLong();
        if (type == double.class) return readDouble();
        if (type == float.class) return readFloat();
        if (type == boolean.class) return readBoolean();
        if (type == char.class) return readChar();
        if (type == short.class) return readShort();
        return readByte();
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}

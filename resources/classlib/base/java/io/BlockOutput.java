package java.io;

/** The bytes of an object stream. What a program writes itself goes in blocks, so that a reader can skip it. */
final class BlockOutput extends OutputStream implements DataOutput {
    private static final int LONGEST_BLOCK = 1024;

    private final DataOutputStream out;
    private final byte[] pending = new byte[LONGEST_BLOCK];
    private int count;
    private boolean inBlocks;

    BlockOutput(OutputStream out) { this.out = new DataOutputStream(out); }

    /** Gives the old setting. */
    boolean useBlocks(boolean use) throws IOException {
        boolean old = inBlocks;
        if (use != old) drain();
        inBlocks = use;
        return old;
    }

    void drain() throws IOException {
        if (count == 0) return;
        if (inBlocks && count <= 0xFF) {
            out.writeByte(ObjectStreamConstants.TC_BLOCKDATA);
            out.writeByte(count);
        } else if (inBlocks) {
            out.writeByte(ObjectStreamConstants.TC_BLOCKDATALONG);
            out.writeInt(count);
        }
        out.write(pending, 0, count);
        count = 0;
    }

    @Override
    public void write(int value) throws IOException {
        if (count == LONGEST_BLOCK) drain();
        pending[count++] = (byte) value;
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        for (int end = offset + length; offset < end;) {
            if (count == LONGEST_BLOCK) drain();
            int part = Math.min(end - offset, LONGEST_BLOCK - count);
            System.arraycopy(bytes, offset, pending, count, part);
            count += part;
            offset += part;
        }
    }

    /** The box must be of exactly the field's type. */
    void writePrimitive(Object box) throws IOException {
        if (box instanceof Integer) writeInt((Integer) box);
        if (box instanceof Long) writeLong((Long) box);
        if (box instanceof Double) writeDouble((Double) box);
        if (box instanceof Float) writeFloat((Float) box);
        if (box instanceof Boolean) writeBoolean((Boolean) box);
        if (box instanceof Character) writeChar((Character) box);
        if (box instanceof Short) writeShort((Short) box);
        if (box instanceof Byte) writeByte((Byte) box);
    }

    @Override
    public void flush() throws IOException {
        drain();
        out.flush();
    }

    @Override
    public void close() throws IOException {
        drain();
        out.close();
    }
}

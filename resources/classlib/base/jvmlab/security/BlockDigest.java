package jvmlab.security;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.security.MessageDigest;

/** A digest that mixes 64 bytes at a time into a few ints. The message is padded with one bit, zeros and its length. */
abstract class BlockDigest extends MessageDigest {
    private static final int BLOCK_BYTES = 64;

    private final int[] initial;
    private final ByteBuffer block;
    private int[] state;
    private long length;

    BlockDigest(String algorithm, ByteOrder order, int... initial) {
        super(algorithm);
        this.initial = initial;
        block = ByteBuffer.allocate(BLOCK_BYTES).order(order);
        state = initial.clone();
    }

    /** Reads the block's sixteen ints, and gives what is to be added to the state. */
    abstract int[] mix(int[] state, ByteBuffer block);

    private void mixIfFull() {
        if (block.hasRemaining()) return;
        int[] mixed = mix(state, block.flip());
        for (int i = 0; i < state.length; i++) state[i] += mixed[i];
        block.clear();
    }

    @Override
    protected void engineUpdate(byte value) {
        block.put(value);
        length++;
        mixIfFull();
    }

    @Override
    protected void engineUpdate(byte[] bytes, int offset, int count) {
        for (int done = 0; done < count; mixIfFull()) {
            int part = Math.min(count - done, block.remaining());
            block.put(bytes, offset + done, part);
            done += part;
        }
        length += count;
    }

    @Override
    protected byte[] engineDigest() {
        long bits = length * Byte.SIZE;
        engineUpdate((byte) 0x80);
        while (block.remaining() != Long.BYTES) engineUpdate((byte) 0);
        block.putLong(bits);
        mixIfFull();
        ByteBuffer digest = ByteBuffer.allocate(engineGetDigestLength()).order(block.order());
        for (int word : state) digest.putInt(word);
        engineReset();
        return digest.array();
    }

    @Override
    protected void engineReset() {
        state = initial.clone();
        block.clear();
        length = 0;
    }

    @Override
    protected int engineGetDigestLength() {
        return initial.length * Integer.BYTES;
    }
}

package java.nio;

/** What ByteBuffer.allocate gives: a buffer over a byte[], which counts against -Xmx like any array. */
final class HeapByteBuffer extends ByteBuffer {
    HeapByteBuffer(byte[] array, int offset, int capacity) { super(array, offset, capacity); }

    @Override
    ByteBuffer view(int index, int count) {
        return new HeapByteBuffer(hb, offset + index, count);
    }
}

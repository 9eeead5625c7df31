package java.nio;

import jvmlab.vm.Checks;

/** A buffer of ints, over an array or over a ByteBuffer. */
public final class IntBuffer extends Buffer {
    // One of these two is null.
    private final int[] ints;
    private final ByteBuffer bytes;

    IntBuffer(int[] ints, ByteBuffer bytes, int capacity) {
        super(capacity);
        this.ints = ints;
        this.bytes = bytes;
    }

    public static IntBuffer allocate(int capacity) { return wrap(new int[checkCapacity(capacity)]); }

    public static IntBuffer wrap(int[] array) { return new IntBuffer(array, null, array.length); }

    public int get() { return get(take(1)); }

    public int get(int index) {
        return bytes == null ? ints[readable(index, 1)] : bytes.getInt(4 * readable(index, 1));
    }

    public IntBuffer get(int[] into) {
        for (int i = 0, first = take(into.length); i < into.length; i++) into[i] = get(first + i);
        return this;
    }

    public IntBuffer put(int value) { return put(claim(1), value); }

    public IntBuffer put(int index, int value) {
        if (bytes == null) {
            ints[writable(index, 1)] = value;
        } else {
            bytes.putInt(4 * writable(index, 1), value);
        }
        return this;
    }

    public IntBuffer put(int[] values) { return put(values, 0, values.length); }

    public IntBuffer put(int[] values, int offset, int count) {
        Checks.range(offset, count, values.length);
        for (int i = 0, first = claim(count); i < count; i++) put(first + i, values[offset + i]);
        return this;
    }

    public int[] array() {
        if (ints == null) throw new UnsupportedOperationException();
        return ints;
    }

    @Override
    public boolean hasArray() {
        return ints != null;
    }

    @Override
    public boolean isDirect() {
        return bytes != null && bytes.isDirect();
    }

    @Override
    public boolean isReadOnly() {
        return bytes != null && bytes.isReadOnly();
    }

    @Override
    public IntBuffer position(int newPosition) {
        return (IntBuffer) super.position(newPosition);
    }

    @Override
    public IntBuffer limit(int newLimit) {
        return (IntBuffer) super.limit(newLimit);
    }

    @Override
    public IntBuffer mark() {
        return (IntBuffer) super.mark();
    }

    @Override
    public IntBuffer reset() {
        return (IntBuffer) super.reset();
    }

    @Override
    public IntBuffer clear() {
        return (IntBuffer) super.clear();
    }

    @Override
    public IntBuffer flip() {
        return (IntBuffer) super.flip();
    }

    @Override
    public IntBuffer rewind() {
        return (IntBuffer) super.rewind();
    }
}

package java.nio;

import jvmlab.vm.Traits;

/**
 * A run of elements with a cursor: 0 <= mark <= position <= limit <= capacity. From JDK 9 the subclasses narrow the
 * result of flip() and its kin. The compiler adds bridges with the old descriptors, so class files of both ages link.
 */
public abstract class Buffer {
    private int mark = -1;
    private int position;
    private int limit;
    private final int capacity;
    /** Of the first element, if the buffer is direct. */
    long address;

    Buffer(int capacity) { limit = this.capacity = capacity; }

    static int checkCapacity(int capacity) {
        if (capacity < 0) throw badArgument("capacity < 0", capacity, " < ", 0);
        return capacity;
    }

    private static IllegalArgumentException badArgument(String rule, int value, String relation, int bound) {
        return new IllegalArgumentException(
                Traits.message("library.bufferArgumentMessage", rule, value, relation, bound));
    }

    public abstract boolean isDirect();

    public abstract boolean isReadOnly();

    public abstract boolean hasArray();

    public final int capacity() { return capacity; }

    public final int position() { return position; }

    public final int limit() { return limit; }

    public final int remaining() { return limit - position; }

    public final boolean hasRemaining() { return position < limit; }

    public Buffer position(int newPosition) {
        if (newPosition > limit) throw badArgument("newPosition > limit", newPosition, " > ", limit);
        if (newPosition < 0) throw badArgument("newPosition < 0", newPosition, " < ", 0);
        position = newPosition;
        if (mark > position) mark = -1;
        return this;
    }

    public Buffer limit(int newLimit) {
        if (newLimit > capacity) throw badArgument("newLimit > capacity", newLimit, " > ", capacity);
        if (newLimit < 0) throw badArgument("newLimit < 0", newLimit, " < ", 0);
        limit = newLimit;
        return position(Math.min(position, limit));
    }

    public Buffer mark() {
        mark = position;
        return this;
    }

    public Buffer reset() {
        if (mark < 0) throw new InvalidMarkException();
        return position(mark);
    }

    /** Makes ready to fill. It erases nothing, and frees nothing. */
    public Buffer clear() {
        limit = capacity;
        return rewind();
    }

    /** Makes ready to read what has been put. */
    public Buffer flip() {
        limit = position;
        return rewind();
    }

    public Buffer rewind() {
        position = 0;
        mark = -1;
        return this;
    }

    final void copyCursorFrom(Buffer other) {
        mark = other.mark;
        position = other.position;
        limit = other.limit;
    }

    /** Moves past that many elements to be read, and gives the index of the first. */
    final int take(int count) {
        if (count > limit - position) throw new BufferUnderflowException();
        return (position += count) - count;
    }

    /** Likewise, for elements to be written. */
    final int claim(int count) {
        if (isReadOnly()) throw new ReadOnlyBufferException();
        if (count > limit - position) throw new BufferOverflowException();
        return (position += count) - count;
    }

    final int readable(int index, int count) {
        if (index < 0 || count > limit - index) throw new IndexOutOfBoundsException();
        return index;
    }

    final int writable(int index, int count) {
        if (isReadOnly()) throw new ReadOnlyBufferException();
        return readable(index, count);
    }

    @Override
    public String toString() {
        return getClass().getName() + "[pos=" + position + " lim=" + limit + " cap=" + capacity + ']';
    }
}

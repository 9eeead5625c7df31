package java.nio;

/** More was put than a buffer has room for. */
public class BufferOverflowException extends RuntimeException {
    public BufferOverflowException() {}
}

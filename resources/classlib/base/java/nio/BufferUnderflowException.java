package java.nio;

/** More was asked for than remains in a buffer. */
public class BufferUnderflowException extends RuntimeException {
    public BufferUnderflowException() {}
}

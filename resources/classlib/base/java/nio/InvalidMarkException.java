package java.nio;

/** A buffer with no mark was reset. */
public class InvalidMarkException extends IllegalStateException {
    public InvalidMarkException() {}
}

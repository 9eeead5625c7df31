package java.nio.channels;

/** A channel was not opened for writing. */
public class NonWritableChannelException extends IllegalStateException {
    public NonWritableChannelException() {}
}

package java.nio.channels;

/** A channel was not opened for reading. */
public class NonReadableChannelException extends IllegalStateException {
    public NonReadableChannelException() {}
}

package java.io;

/** Input or output has failed beyond repair. */
public class IOError extends Error {
    public IOError(Throwable cause) { super(cause); }
}

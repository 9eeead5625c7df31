package java.io;

/** Carries an IOException through code that may not throw one. */
public class UncheckedIOException extends RuntimeException {
    public UncheckedIOException(String message, IOException cause) { super(message, cause); }

    public UncheckedIOException(IOException cause) { super(cause); }

    @Override
    public IOException getCause() {
        return (IOException) super.getCause();
    }
}

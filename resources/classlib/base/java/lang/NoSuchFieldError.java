package java.lang;

/** Bytecode names a field that does not exist. */
public class NoSuchFieldError extends IncompatibleClassChangeError {
    public NoSuchFieldError() {}

    public NoSuchFieldError(String message) { super(message); }
}

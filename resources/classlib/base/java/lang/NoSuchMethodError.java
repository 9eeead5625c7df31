package java.lang;

/** Bytecode names a method that does not exist. */
public class NoSuchMethodError extends IncompatibleClassChangeError {
    public NoSuchMethodError() {}

    public NoSuchMethodError(String message) { super(message); }
}

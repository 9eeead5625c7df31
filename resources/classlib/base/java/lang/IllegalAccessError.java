package java.lang;

/** Bytecode uses a class or member that it may not see. */
public class IllegalAccessError extends IncompatibleClassChangeError {
    public IllegalAccessError() {}

    public IllegalAccessError(String message) { super(message); }
}

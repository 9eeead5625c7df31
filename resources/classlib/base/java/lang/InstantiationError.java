package java.lang;

/** Bytecode makes an instance of an abstract class or an interface. */
public class InstantiationError extends IncompatibleClassChangeError {
    public InstantiationError() {}

    public InstantiationError(String message) { super(message); }
}

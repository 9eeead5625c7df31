package java.lang;

/** Reflection met the name of a type that cannot be loaded. */
public class TypeNotPresentException extends RuntimeException {
    public TypeNotPresentException(String typeName, Throwable cause) {
        super("Type " + typeName + " not present", cause);
    }
}

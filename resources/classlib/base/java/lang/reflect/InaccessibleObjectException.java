package java.lang.reflect;

/** setAccessible was refused, because the member's module keeps it to itself. */
public class InaccessibleObjectException extends RuntimeException {
    public InaccessibleObjectException() {}

    public InaccessibleObjectException(String message) { super(message); }
}

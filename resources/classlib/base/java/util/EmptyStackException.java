package java.util;

/** The stack has no top. */
public class EmptyStackException extends RuntimeException {
    public EmptyStackException() {}
}

package java.lang.invoke;

/** The compiler names this interface in the methods of a record. */
public interface TypeDescriptor {}

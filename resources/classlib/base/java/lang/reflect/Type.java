package java.lang.reflect;

/** A type. In jvmlab it is always a Class: generic signatures are not read. */
public interface Type {
    default String getTypeName() { return toString(); }
}

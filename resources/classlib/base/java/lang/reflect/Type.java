package java.lang.reflect;

/** A class, or one of the generic types that erasure leaves only in a declaration's Signature attribute. */
public interface Type {
    default String getTypeName() { return toString(); }
}

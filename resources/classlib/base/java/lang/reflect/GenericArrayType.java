package java.lang.reflect;

/** An array of a type variable or of a parameterized type. */
public interface GenericArrayType extends Type {
    Type getGenericComponentType();
}

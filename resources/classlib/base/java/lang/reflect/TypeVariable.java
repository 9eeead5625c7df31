package java.lang.reflect;

/** A type such as T. */
public interface TypeVariable<D extends GenericDeclaration> extends Type {
    String getName();

    Type[] getBounds();

    D getGenericDeclaration();
}

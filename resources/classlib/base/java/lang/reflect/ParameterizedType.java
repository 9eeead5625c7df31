package java.lang.reflect;

/** A class with its type arguments. */
public interface ParameterizedType extends Type {
    Type getRawType();

    Type[] getActualTypeArguments();

    Type getOwnerType();
}

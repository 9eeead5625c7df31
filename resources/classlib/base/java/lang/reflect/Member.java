package java.lang.reflect;

/** A field, a method or a constructor. */
public interface Member {
    Class<?> getDeclaringClass();

    String getName();

    int getModifiers();

    default boolean isSynthetic() { return (getModifiers() & Modifier.SYNTHETIC) != 0; }
}

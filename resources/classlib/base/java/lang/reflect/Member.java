package java.lang.reflect;

/** A field, a method or a constructor. */
public interface Member {
    int PUBLIC = 0;
    int DECLARED = 1;

    Class<?> getDeclaringClass();

    String getName();

    int getModifiers();

    default boolean isSynthetic() { return (getModifiers() & Modifier.SYNTHETIC) != 0; }
}

package java.lang;

import java.io.Serializable;
import java.lang.constant.ClassDesc;

/** The superclass of every enum. Each constant is one object, made by the enum's static initializer. */
public abstract class Enum<E extends Enum<E>> implements Comparable<E>, Serializable {
    private final String name;
    private final int ordinal;

    protected Enum(String name, int ordinal) {
        this.name = name;
        this.ordinal = ordinal;
    }

    public static <T extends Enum<T>> T valueOf(Class<T> type, String name) {
        if (name == null) throw new NullPointerException("Name is null");
        T[] constants = type.sharedEnumConstants();
        if (constants == null) throw new IllegalArgumentException(type.getName() + " is not an enum class");
        for (T constant : constants) {
            if (constant.name().equals(name)) return constant;
        }
        throw new IllegalArgumentException("No enum constant " + type.getCanonicalName() + '.' + name);
    }

    public final String name() { return name; }

    public final int ordinal() { return ordinal; }

    /** The enum itself, even for a constant with a body, which has a subclass of its own. */
    @SuppressWarnings("unchecked")
    public final Class<E> getDeclaringClass() {
        Class<?> parent = getClass().getSuperclass();
        return (Class<E>) (parent == Enum.class ? getClass() : parent);
    }

    @Override
    public final int compareTo(E other) {
        if (getClass() != other.getClass() && getDeclaringClass() != other.getDeclaringClass())
            throw new ClassCastException();
        return ordinal - other.ordinal();
    }

    @Override
    public final boolean equals(Object other) {
        return this == other;
    }

    @Override
    public final int hashCode() {
        return super.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }

    @Override
    protected final Object clone() throws CloneNotSupportedException {
        throw new CloneNotSupportedException();
    }

    @Override
    protected final void finalize() {}

    /** The compiler names this class where a pattern switch has an enum constant for a label. */
    public static final class EnumDesc<E extends Enum<E>> {
        private EnumDesc() {}

        public static native <E extends Enum<E>> EnumDesc<E> of(ClassDesc type, String name);
    }
}

package java.io;

import java.lang.reflect.Field;

/** A field as a stream describes it. The primitive ones come first, and each kind is in order of name. */
public class ObjectStreamField implements Comparable<Object> {
    private final String name;
    /** Interned, so that a stream holds each only once. */
    final String descriptor;
    private final Class<?> type;
    private final boolean unshared;
    /** The field of the class here that this stands for, or null. */
    Field field;

    public ObjectStreamField(String name, Class<?> type) { this(name, type, false); }

    public ObjectStreamField(String name, Class<?> type, boolean unshared) {
        this(name, type.descriptorString(), type, unshared);
    }

    ObjectStreamField(String name, String descriptor, Class<?> type, boolean unshared) {
        this.name = name;
        this.descriptor = descriptor.intern();
        this.type = type;
        this.unshared = unshared;
    }

    public String getName() { return name; }

    public Class<?> getType() { return type; }

    public char getTypeCode() { return descriptor.charAt(0); }

    public String getTypeString() { return isPrimitive() ? null : descriptor; }

    public boolean isPrimitive() { return type.isPrimitive(); }

    public boolean isUnshared() { return unshared; }

    @Override
    public int compareTo(Object object) {
        ObjectStreamField other = (ObjectStreamField) object;
        return isPrimitive() == other.isPrimitive() ? name.compareTo(other.name) : isPrimitive() ? -1 : 1;
    }

    @Override
    public String toString() {
        return descriptor + ' ' + name;
    }
}

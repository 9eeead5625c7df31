package java.io;

import static java.io.ObjectStreamConstants.SC_BLOCK_DATA;
import static java.io.ObjectStreamConstants.SC_ENUM;
import static java.io.ObjectStreamConstants.SC_EXTERNALIZABLE;
import static java.io.ObjectStreamConstants.SC_SERIALIZABLE;
import static java.io.ObjectStreamConstants.SC_WRITE_METHOD;

/** What a stream says of a class: its name, version and fields, and the same of its Serializable superclasses. */
public class ObjectStreamClass {
    public static final ObjectStreamField[] NO_FIELDS = {};

    String name;
    /** Null until it is asked for, in the descriptor of a class here. */
    Long version;
    int flags;
    ObjectStreamField[] fields = NO_FIELDS;
    ObjectStreamClass parent;
    /** The class here; null if there is none, and then `missing` says why. */
    SerialClass local;
    ClassNotFoundException missing;

    /** To be filled in from a stream. */
    ObjectStreamClass() {}

    ObjectStreamClass(SerialClass local) {
        this.local = local;
        name = local.type.getName();
        fields = local.fields;
        if (local.isSerializable()) flags = SC_SERIALIZABLE;
        if (local.isExternalizable()) flags = SC_EXTERNALIZABLE | SC_BLOCK_DATA;
        if (local.writeObject != null) flags |= SC_WRITE_METHOD;
        if (local.isEnum()) flags |= SC_ENUM;
        if (local.type.getSuperclass() != null) parent = lookup(local.type.getSuperclass());
    }

    /** Null if the class is not Serializable. */
    public static ObjectStreamClass lookup(Class<?> type) {
        return Serializable.class.isAssignableFrom(type) ? lookupAny(type) : null;
    }

    public static ObjectStreamClass lookupAny(Class<?> type) { return SerialClass.of(type).descriptor; }

    public String getName() { return name; }

    public long getSerialVersionUID() {
        if (version == null) version = local.version();
        return version;
    }

    public Class<?> forClass() { return local == null ? null : local.type; }

    public ObjectStreamField[] getFields() { return fields.clone(); }

    public ObjectStreamField getField(String name) { return indexOf(name) < 0 ? null : fields[indexOf(name)]; }

    int indexOf(String fieldName) {
        int index = fields.length - 1;
        while (index >= 0 && !fields[index].getName().equals(fieldName)) index--;
        return index;
    }

    /** The same, but the field must have this type. Object stands for any reference. */
    int indexOf(String fieldName, Class<?> type) {
        int index = indexOf(fieldName);
        if (index < 0) return -1;
        return (fields[index].isPrimitive() ? fields[index].getType() : Object.class) == type ? index : -1;
    }

    boolean has(int flag) { return (flags & flag) != 0; }

    /** Ties a descriptor from a stream to the class here. Fields may have come or gone, but not changed their kind. */
    void bind(Class<?> type) throws InvalidClassException {
        SerialClass found = SerialClass.of(type);
        ObjectStreamClass here = found.descriptor;
        if (has(SC_ENUM) != here.has(SC_ENUM)) {
            throw new InvalidClassException(has(SC_ENUM) ? "cannot bind enum descriptor to a non-enum class"
                                                         : "cannot bind non-enum descriptor to an enum class");
        }
        boolean versioned = version != null && found.isSerializable() && !type.isArray() && !type.isRecord();
        if (versioned && version != here.getSerialVersionUID()) {
            String note = type.getClassLoader() == null ? " (that form is missing from jvmlab's class library)" : "";
            throw new InvalidClassException(here.name,
                    "local class incompatible: stream classdesc serialVersionUID = " + version
                            + ", local class serialVersionUID = " + here.version + note);
        }
        if (versioned && has(SC_EXTERNALIZABLE) != here.has(SC_EXTERNALIZABLE))
            throw new InvalidClassException(here.name, "Serializable incompatible with Externalizable");
        for (ObjectStreamField written : fields) {
            ObjectStreamField own = here.getField(written.getName());
            if (own == null) continue;
            if ((own.isPrimitive() || written.isPrimitive()) && own.getTypeCode() != written.getTypeCode())
                throw new InvalidClassException(here.name, "incompatible types for field " + own.getName());
            written.field = own.field;
        }
        local = found;
    }

    @Override
    public String toString() {
        return name + ": static final long serialVersionUID = " + getSerialVersionUID() + "L;";
    }
}

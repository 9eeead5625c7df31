package java.io;

import java.lang.reflect.Array;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import jvmlab.vm.Checks;

/**
 * Reads what an ObjectOutputStream wrote. An object whose class cannot be found is still read to its end, so that the
 * stream stays usable after the ClassNotFoundException.
 */
public class ObjectInputStream extends InputStream implements ObjectInput, ObjectStreamConstants {
    private static final Object UNSHARED = new Object();
    private static final String PRIMITIVE_CODES = "ZBCSIJFD";
    private static final Class<?>[] PRIMITIVES = {
            boolean.class, byte.class, char.class, short.class, int.class, long.class, float.class, double.class};

    private final BlockInput in;
    /** By handle. */
    private final List<Object> objects = new ArrayList<>();
    private final Map<Integer, List<ObjectInputValidation>> validations = new TreeMap<>(Collections.reverseOrder());
    private int depth;
    private boolean resolves;
    /** The first class that the current call has needed and not found. */
    private ClassNotFoundException missing;
    /** The fields of the object whose readObject is running, or null. */
    private GetField active;

    /** Stands at the handle of an object that could not be made. */
    private static final class Unreadable {
        final ClassNotFoundException reason;

        Unreadable(ClassNotFoundException reason) { this.reason = reason; }
    }

    public ObjectInputStream(InputStream in) throws IOException {
        this.in = new BlockInput(Checks.notNull(in), objects::clear);
        readStreamHeader();
        this.in.useBlocks(true);
    }

    protected void readStreamHeader() throws IOException {
        int header = in.readInt();
        if (header != (STREAM_MAGIC << 16 | STREAM_VERSION))
            throw new StreamCorruptedException(String.format("invalid stream header: %08X", header));
    }

    protected Class<?> resolveClass(ObjectStreamClass descriptor) throws IOException, ClassNotFoundException {
        for (Class<?> primitive : PRIMITIVES) {
            if (primitive.getName().equals(descriptor.name)) return primitive;
        }
        return descriptor.name.equals("void") ? void.class : Class.forName(descriptor.name, false, nearestLoader());
    }

    protected Class<?> resolveProxyClass(String[] names) throws IOException, ClassNotFoundException {
        Class<?>[] interfaces = new Class<?>[ names.length ];
        for (int i = 0; i < names.length; i++) interfaces[i] = Class.forName(names[i], false, nearestLoader());
        return Proxy.getProxyClass(nearestLoader(), interfaces);
    }

    /** That of the innermost method on the stack that is not the library's. */
    private static ClassLoader nearestLoader() {
        return StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE).walk(frames -> {
            return frames.map(frame -> frame.getDeclaringClass().getClassLoader())
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElse(null);
        });
    }

    protected Object resolveObject(Object object) throws IOException { return object; }

    protected boolean enableResolveObject(boolean enable) {
        boolean old = resolves;
        resolves = enable;
        return old;
    }

    @Override
    public final Object readObject() throws IOException, ClassNotFoundException {
        return readOrFail(false);
    }

    public Object readUnshared() throws IOException, ClassNotFoundException { return readOrFail(true); }

    public void defaultReadObject() throws IOException, ClassNotFoundException { readFields().assign(); }

    public GetField readFields() throws IOException, ClassNotFoundException {
        if (active == null) throw new NotActiveException("not in call to readObject");
        if (active.values != null)
            throw new NotActiveException("not in readObject invocation or fields already read");
        GetField fields = active;
        fields.values = readValues(fields.descriptor);
        if (missing != null) throw missing;
        return fields;
    }

    /** Those of higher priority run first. */
    public void registerValidation(ObjectInputValidation validation, int priority)
            throws NotActiveException, InvalidObjectException {
        if (depth == 0) throw new NotActiveException("stream inactive");
        if (validation == null) throw new InvalidObjectException("null callback");
        validations.computeIfAbsent(priority, absent -> new ArrayList<>()).add(0, validation);
    }

    private Object readOrFail(boolean unshared) throws IOException, ClassNotFoundException {
        // A class that wrote only its fields has no mark at the end of its part.
        if (active != null && active.isAtEnd()) throw new OptionalDataException(0);
        try {
            Object object = readItem(unshared);
            if (missing != null) throw missing;
            if (depth > 0) return object;
            for (List<ObjectInputValidation> equals : validations.values()) {
                for (ObjectInputValidation each : equals) each.validateObject();
            }
            return object;
        } finally {
            if (depth == 0) {
                missing = null;
                validations.clear();
            }
        }
    }

    private Object readItem(boolean unshared) throws IOException {
        if (in.blockBytes() > 0) throw new OptionalDataException(in.blockBytes());
        if (in.peek() == TC_ENDBLOCKDATA) throw new OptionalDataException(0);
        boolean wasInBlocks = in.useBlocks(false);
        GetField outer = active;
        active = null;
        depth++;
        try {
            int tag = in.readUnsignedByte();
            if (tag == TC_NULL) return null;
            if (tag == TC_REFERENCE) return readReference(unshared);
            if (tag == TC_CLASSDESC || tag == TC_PROXYCLASSDESC) return readNewDescriptor(tag);
            if (tag == TC_EXCEPTION) throw readAbortion();
            return readNew(tag, unshared);
        } finally {
            depth--;
            active = outer;
            in.useBlocks(wasInBlocks);
        }
    }

    private static StreamCorruptedException badTag(int tag) {
        return new StreamCorruptedException(String.format("invalid type code: %02X", tag));
    }

    private <T> T readItemOf(Class<T> type) throws IOException {
        int tag = in.peek();
        boolean resolved = enableResolveObject(false);
        Object item = readItem(false);
        enableResolveObject(resolved);
        if (item != null && !type.isInstance(item)) throw badTag(tag);
        return type.cast(item);
    }

    private Object readReference(boolean unshared) throws IOException {
        int handle = in.readInt() - baseWireHandle;
        if (handle < 0 || handle >= objects.size())
            throw new StreamCorruptedException(String.format("invalid handle value: %08X", handle + baseWireHandle));
        if (unshared) throw new InvalidObjectException("cannot read back reference as unshared");
        Object object = objects.get(handle);
        if (object == UNSHARED) throw new InvalidObjectException("cannot read back reference to unshared object");
        if (!(object instanceof Unreadable)) return object;
        noteMissing(((Unreadable) object).reason);
        return null;
    }

    private void noteMissing(ClassNotFoundException reason) {
        if (missing == null) missing = reason;
    }

    private WriteAbortedException readAbortion() throws IOException {
        objects.clear();
        missing = null;
        IOException failure = readItemOf(IOException.class);
        objects.clear();
        return new WriteAbortedException("writing aborted", failure);
    }

    private Object readNew(int tag, boolean unshared) throws IOException {
        boolean isString = tag == TC_STRING || tag == TC_LONGSTRING;
        if (!isString && tag != TC_OBJECT && tag != TC_ARRAY && tag != TC_ENUM && tag != TC_CLASS) throw badTag(tag);
        ObjectStreamClass descriptor = isString ? null : readItemOf(ObjectStreamClass.class);
        if (!isString && descriptor == null) throw badTag(TC_NULL);
        // Each object is judged by the classes that it needs itself.
        ClassNotFoundException earlier = missing;
        missing = isString ? null : descriptor.missing;
        int handle = objects.size();
        objects.add(null);
        Object object = isString   ? ModifiedUtf8.read(in, tag == TC_STRING ? in.readUnsignedShort() : in.readLong())
                : tag == TC_OBJECT ? readInstance(descriptor, handle)
                : tag == TC_ARRAY  ? readArray(descriptor, handle)
                : tag == TC_ENUM   ? readConstant(descriptor)
                                   : descriptor.forClass();
        if (missing != null) object = null;
        if (resolves && object != null && tag != TC_CLASS) object = resolveObject(object);
        if (handle >= objects.size()) throw new StreamCorruptedException("unexpected reset; recursion depth: " + depth);
        objects.set(handle, unshared ? UNSHARED : missing != null ? new Unreadable(missing) : object);
        if (earlier != null) missing = earlier;
        return object;
    }

    private ObjectStreamClass readNewDescriptor(int tag) throws IOException {
        int handle = objects.size();
        objects.add(null);
        ObjectStreamClass descriptor = new ObjectStreamClass();
        Class<?> type = null;
        try {
            if (tag == TC_CLASSDESC) {
                descriptor = readClassDescriptor();
                in.useBlocks(true);
                type = resolveClass(descriptor);
            } else {
                descriptor.flags = SC_SERIALIZABLE;
                List<String> interfaces = new ArrayList<>();
                for (int left = in.readInt(); left > 0; left--) interfaces.add(in.readUTF());
                type = resolveProxyClass(interfaces.toArray(new String[0]));
                descriptor.name = type.getName();
            }
            if (type == null) throw new ClassNotFoundException("null class");
        } catch (ClassNotFoundException notFound) {
            descriptor.missing = notFound;
        }
        skipOwnData();
        descriptor.parent = readItemOf(ObjectStreamClass.class);
        if (type != null) descriptor.bind(type);
        objects.set(handle, descriptor);
        return descriptor;
    }

    protected ObjectStreamClass readClassDescriptor() throws IOException, ClassNotFoundException {
        ObjectStreamClass descriptor = new ObjectStreamClass();
        descriptor.name = in.readUTF();
        descriptor.version = in.readLong();
        descriptor.flags = in.readUnsignedByte();
        descriptor.fields = new ObjectStreamField[in.readUnsignedShort()];
        for (int i = 0; i < descriptor.fields.length; i++) {
            char code = (char) in.readUnsignedByte();
            String name = in.readUTF();
            int primitive = PRIMITIVE_CODES.indexOf(code);
            String type = primitive >= 0 ? String.valueOf(code)
                    : code == 'L' || code == '[' ? readItemOf(String.class)
                                                 : null;
            if (type == null || type.isEmpty())
                throw new InvalidClassException(descriptor.name, "invalid descriptor for field " + name);
            descriptor.fields[i] =
                    new ObjectStreamField(name, type, primitive >= 0 ? PRIMITIVES[primitive] : Object.class, false);
        }
        return descriptor;
    }

    /** Passes what is left of the data that a class wrote for itself. Nobody needs the classes of that. */
    private void skipOwnData() throws IOException {
        ClassNotFoundException earlier = missing;
        for (in.skipBlocks(); in.peek() != TC_ENDBLOCKDATA; in.skipBlocks()) readItem(false);
        in.read();
        missing = earlier;
    }

    private Object readConstant(ObjectStreamClass descriptor) throws IOException {
        if (!descriptor.has(SC_ENUM)) throw new InvalidClassException("non-enum class: " + descriptor);
        String name = readItemOf(String.class);
        Class<?> type = descriptor.forClass();
        if (type == null) return null;
        for (Object constant : type.isEnum() ? type.getEnumConstants() : new Object[0]) {
            if (((Enum<?>) constant).name().equals(name)) return constant;
        }
        throw new InvalidObjectException("enum constant " + name + " does not exist in " + type);
    }

    private Object readArray(ObjectStreamClass descriptor, int handle) throws IOException {
        int length = in.readInt();
        if (length < 0) throw new StreamCorruptedException("Array length is negative");
        Class<?> element = descriptor.local == null ? Object.class : descriptor.forClass().getComponentType();
        if (element == null) throw new InvalidClassException(descriptor.name, "not an array class");
        Object array = Array.newInstance(element, length);
        objects.set(handle, array);
        if (array instanceof byte[]) {
            in.readFully((byte[]) array);
        } else if (array instanceof Object[]) {
            for (int i = 0; i < length; i++) ((Object[]) array)[i] = readItem(false);
        } else {
            for (int i = 0; i < length; i++) Array.set(array, i, in.readPrimitive(element));
        }
        return array;
    }

    private Object readInstance(ObjectStreamClass descriptor, int handle) throws IOException {
        SerialClass local = descriptor.local;
        if (local != null) checkInstantiable(local);
        Object object;
        if (local != null && local.type.isRecord()) {
            Object[] values = readValues(descriptor);
            object = missing == null ? local.newRecord(descriptor, values) : null;
        } else {
            object = local == null ? null : local.newInstance();
            objects.set(handle, object);
            if (descriptor.has(SC_EXTERNALIZABLE)) {
                readExternal((Externalizable) object);
            } else {
                readParts(descriptor, object);
            }
        }
        return missing == null && local.readResolve != null ? SerialClass.call(local.readResolve, object) : object;
    }

    private static void checkInstantiable(SerialClass local) throws InvalidClassException {
        Class<?> type = local.type;
        if (!local.isSerializable() || local.isEnum() || Modifier.isAbstract(type.getModifiers()))
            throw new InvalidClassException(type.getName(), "class invalid for deserialization");
        if (type == String.class || type == Class.class) throw new InvalidClassException("invalid class descriptor");
    }

    private void readExternal(Externalizable object) throws IOException {
        in.useBlocks(true);
        try {
            if (object != null) object.readExternal(this);
        } catch (ClassNotFoundException notFound) {
            noteMissing(notFound);
        }
        skipOwnData();
    }

    /** Each class of the object reads its own part, the topmost first. The object is null if it is only skipped. */
    private void readParts(ObjectStreamClass descriptor, Object object) throws IOException {
        if (descriptor.parent != null) readParts(descriptor.parent, object);
        SerialClass local = descriptor.local;
        boolean wanted = local != null && local.type.isInstance(object) && missing == null;
        if (wanted) fillAbsentParts(local.descriptor.parent, descriptor.parent, object);
        GetField fields = new GetField(descriptor, object);
        if (wanted && local.readObject != null) {
            active = fields;
            in.useBlocks(true);
            try {
                SerialClass.call(local.readObject, object, this);
                missing = null; // The hook has dealt with any that it met.
            } catch (Exception failure) {
                if (!(failure instanceof ClassNotFoundException)) throw failure;
                noteMissing((ClassNotFoundException) failure);
            } finally {
                active = null;
                in.useBlocks(false);
            }
        } else {
            fields.values = readValues(descriptor);
            if (wanted) fields.assign();
        }
        if (descriptor.has(SC_WRITE_METHOD)) skipOwnData();
    }

    /** Tells the superclasses that the writer's version of the class did not have. */
    private static void fillAbsentParts(ObjectStreamClass here, ObjectStreamClass written, Object object) {
        if (here == null) return;
        for (ObjectStreamClass each = written; each != null; each = each.parent) {
            if (each.forClass() == here.forClass()) return;
        }
        fillAbsentParts(here.parent, written, object);
        if (here.local.readObjectNoData != null) SerialClass.call(here.local.readObjectNoData, object);
    }

    private Object[] readValues(ObjectStreamClass descriptor) throws IOException {
        boolean wasInBlocks = in.useBlocks(false);
        Object[] values = new Object[descriptor.fields.length];
        for (int i = 0; i < values.length; i++) {
            ObjectStreamField field = descriptor.fields[i];
            ClassNotFoundException earlier = missing;
            values[i] = field.isPrimitive() ? in.readPrimitive(field.getType()) : readItem(false);
            // A field that the class no longer has may be of a class that is gone too.
            if (field.field == null) missing = earlier;
        }
        in.useBlocks(wasInBlocks);
        return values;
    }

    @Override
    public int read() throws IOException {
        return in.read();
    }

    @Override
    public int read(byte[] into, int offset, int count) throws IOException {
        Checks.range(offset, count, into.length);
        return in.read(into, offset, count);
    }

    @Override
    public void readFully(byte[] into, int offset, int count) throws IOException {
        in.readFully(into, offset, count);
    }

    @Override
    public int readUnsignedByte() throws IOException {
        return in.readUnsignedByte();
    }

    @Override
    public int skipBytes(int count) throws IOException {
        return in.skipBytes(count);
    }

    @Override
    public int available() throws IOException {
        return in.available();
    }

    @Override
    public void close() throws IOException {
        if (depth == 0) objects.clear();
        in.close();
    }

    /** The values that the stream has for one class of an object. */
    public static class GetField {
        private final ObjectStreamClass descriptor;
        private final Object object;
        private Object[] values;

        private GetField(ObjectStreamClass descriptor, Object object) {
            this.descriptor = descriptor;
            this.object = object;
        }

        private boolean isAtEnd() { return values != null && !descriptor.has(SC_WRITE_METHOD); }

        private void assign() {
            for (int i = 0; i < values.length; i++) {
                if (descriptor.fields[i].field != null)
                    descriptor.local.assign(descriptor.fields[i].field, object, values[i]);
            }
        }

        public ObjectStreamClass getObjectStreamClass() { return descriptor; }

        /** Whether the class has the field but the stream does not. */
        public boolean defaulted(String name) throws IOException {
            if (descriptor.indexOf(name) < 0 && descriptor.local.descriptor.indexOf(name) < 0)
                throw new IllegalArgumentException("no such field " + name + " with type null");
            return descriptor.indexOf(name) < 0;
        }

        private Object value(String name, Class<?> type, Object fallback) {
            int index = descriptor.indexOf(name, type);
            if (index < 0 && descriptor.local.descriptor.indexOf(name, type) < 0)
                throw new IllegalArgumentException("no such field " + name + " with type " + type);
            return index < 0 ? fallback : values[index];
        }

        public boolean get(String name, boolean fallback) throws IOException {
            return (Boolean) value(name, boolean.class, fallback);
        }

        public byte get(String name, byte fallback) throws IOException {
            return (Byte) value(name, byte.class, fallback);
        }

        public char get(String name, char fallback) throws IOException {
            return (Character) value(name, char.class, fallback);
        }

        public short get(String name, short fallback) throws IOException {
            return (Short) value(name, short.class, fallback);
        }

        public int get(String name, int fallback) throws IOException {
            return (Integer) value(name, int.class, fallback);
        }

        public long get(String name, long fallback) throws IOException {
            return (Long) value(name, long.class, fallback);
        }

        public float get(String name, float fallback) throws IOException {
            return (Float) value(name, float.class, fallback);
        }

        public double get(String name, double fallback) throws IOException {
            return (Double) value(name, double.class, fallback);
        }

        public Object get(String name, Object fallback) throws IOException {
            return value(name, Object.class, fallback);
        }
    }
}

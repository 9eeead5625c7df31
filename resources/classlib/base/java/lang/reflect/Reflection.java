package java.lang.reflect;

import jvmlab.vm.Checks;
import jvmlab.vm.Copies;
import jvmlab.vm.Members;
import jvmlab.vm.Memory;
import jvmlab.vm.Traits;

/** Finds the members of a class, for Class. The JDK has no such class in this package. */
public final class Reflection {
    private Reflection() {}

    public static Field[] declaredFields(Class<?> type) {
        // As in the JDK, the fields that the VM relies on are not shown.
        boolean sealed = type == Class.class || type == ClassLoader.class || type == AccessibleObject.class;
        Field[] fields = new Field[0];
        for (int i = 0; !sealed && i < Members.count(type, Members.FIELD); i++) {
            Field field = new Field(type, i);
            boolean hidden = type == Throwable.class && field.name.equals("backtrace")
                    || type == Thread.class && field.name.equals("id");
            if (!hidden) fields = Copies.with(fields, field);
        }
        boolean peeks =
                (type == Field.class || type == ClassLoader.class) && !Traits.isOn("library.strongEncapsulation");
        return peeks ? withPeekedFields(type, fields) : fields;
    }

    /** Up to JDK 11 courses change a Field's modifiers to write a constant, and read a loader's parent and classes. */
    private static Field[] withPeekedFields(Class<?> type, Field[] fields) {
        Class<?> owner = type == Field.class ? AccessibleObject.class : type;
        for (int i = 0; i < Members.count(owner, Members.FIELD); i++) {
            String name = Members.name(owner, Members.FIELD, i);
            if (name.equals("modifiers") || name.equals("parent") || name.equals("classes"))
                fields = Copies.with(fields, new Field(owner, i));
        }
        return fields;
    }

    public static Field[] publicFields(Class<?> type) {
        Field[] fields = new Field[0];
        for (Class<?> owner : withSupertypes(type, new Class<?>[ 0 ])) {
            for (Field field : declaredFields(owner)) {
                if (Modifier.isPublic(field.modifiers)) fields = Copies.with(fields, field);
            }
        }
        return fields;
    }

    /** Those of the given name, or all if it is null. */
    public static Method[] declaredMethods(Class<?> type, String name) {
        if (name == null && Members.listedCount(type) > 0) return listedMethods(type);
        Method[] methods = new Method[0];
        for (int i = 0; i < Members.count(type, Members.METHOD); i++) {
            String each = Members.name(type, Members.METHOD, i);
            if (each.charAt(0) != '<' && (name == null || name.equals(each)))
                methods = Copies.with(methods, new Method(type, i));
        }
        return methods;
    }

    private static Method[] listedMethods(Class<?> type) {
        Method[] methods = new Method[0];
        for (int i = 0, count = Members.listedCount(type); i < count; i++) {
            int own = Members.indexOfMethod(
                    type, Members.name(type, Members.METHOD, ~i), Members.descriptor(type, Members.METHOD, ~i));
            try {
                methods = Copies.with(methods, new Method(type, own >= 0 ? own : ~i));
            } catch (NoClassDefFoundError takesWhatTheLibraryLacks) {
                continue;
            }
        }
        return methods;
    }

    public static Method[] publicMethods(Class<?> type, String name) {
        Method[] methods = new Method[0];
        for (Class<?> owner : withSupertypes(type, new Class<?>[ 0 ])) {
            for (Method method : declaredMethods(owner, name)) {
                boolean inherited = owner == type || !owner.isInterface() || !Modifier.isStatic(method.modifiers);
                if (!inherited || !Modifier.isPublic(method.modifiers)) continue;
                int same = indexOfSignature(methods, method);
                if (same < 0) {
                    methods = Copies.with(methods, method);
                } else if (methods[same].owner.isInterface() && methods[same].owner.isAssignableFrom(owner)) {
                    methods[same] = method;
                }
            }
        }
        return methods;
    }

    static int indexOfSignature(Method[] methods, Method wanted) {
        for (int i = 0; i < methods.length; i++) {
            if (methods[i].name.equals(wanted.name) && methods[i].descriptor().equals(wanted.descriptor())) return i;
        }
        return -1;
    }

    /** Adds the type, then its superclasses, then their interfaces. */
    private static Class<?>[] withSupertypes(Class<?> type, Class<?>[] known) {
        if (type == null || Copies.indexOf(known, type) >= 0) return known;
        known = withSupertypes(type.getSuperclass(), Copies.with(known, type));
        for (Class<?> each : type.getInterfaces()) known = withSupertypes(each, known);
        return known;
    }

    @SuppressWarnings("unchecked")
    public static <T> Constructor<T>[] constructors(Class<T> type, boolean publicOnly) {
        Constructor<T>[] constructors = (Constructor<T>[]) new Constructor<?>[ 0 ];
        for (int i = 0; i < Members.count(type, Members.METHOD); i++) {
            boolean visible = !publicOnly || Modifier.isPublic(Members.modifiers(type, Members.METHOD, i));
            if (visible && Members.name(type, Members.METHOD, i).equals("<init>"))
                constructors = Copies.with(constructors, new Constructor<>(type, i));
        }
        return constructors;
    }

    /** Null if the class declares none. */
    public static Executable executable(Class<?> type, String name, String descriptor) {
        int index = Members.indexOfMethod(type, name, descriptor);
        return index < 0 ? null : name.equals("<init>") ? new Constructor<>(type, index) : new Method(type, index);
    }

    public static RecordComponent[] recordComponents(Class<?> type) {
        RecordComponent[] components = new RecordComponent[Members.count(type, Members.COMPONENT)];
        for (int i = 0; i < components.length; i++) components[i] = new RecordComponent(type, i);
        return components;
    }

    public static Field select(Field[] fields, String name) throws NoSuchFieldException {
        for (Field field : fields) {
            if (name.equals(field.name)) return field;
        }
        throw new NoSuchFieldException(name);
    }

    /** The candidate that takes these parameters; a bridge only if there is no other. */
    public static <E extends Executable> E select(Class<?> type, E[] candidates, String name, Class<?>[] parameters)
            throws NoSuchMethodException {
        E best = null;
        for (E candidate : candidates) {
            if (candidate.takes(parameters)
                    && (best == null || best.owner == candidate.owner && (best.modifiers & Modifier.BRIDGE) != 0))
                best = candidate;
        }
        if (best != null) return best;
        StringBuilder message = new StringBuilder(type.getName()).append('.').append(name).append('(');
        for (int i = 0; parameters != null && i < parameters.length; i++) {
            if (i > 0) message.append(Traits.text("library.parameterSeparator"));
            message.append(parameters[i] == null ? "null" : parameters[i].getName());
        }
        throw new NoSuchMethodException(message.append(')').toString());
    }

    /** Class.newInstance, which lets what the constructor throws pass unwrapped. */
    public static <T> T newInstance(Class<T> type, Class<?> caller)
            throws InstantiationException, IllegalAccessException {
        try {
            Constructor<T> constructor = type.getDeclaredConstructor();
            constructor.checkAccess(caller);
            return constructor.construct(constructor.accessorForCall(null), null);
        } catch (NoSuchMethodException missing) {
            throw (InstantiationException) new InstantiationException(type.getName()).initCause(missing);
        } catch (InvocationTargetException wrapped) {
            throw Reflection.<RuntimeException>throwUnchecked(wrapped.getCause());
        }
    }

    @SuppressWarnings("unchecked")
    public static <E extends Throwable> E throwUnchecked(Throwable thrown) throws E {
        throw (E) thrown;
    }

    public static long offsetOf(Field field, boolean expectStatic) {
        if (Modifier.isStatic(field.modifiers) != expectStatic) throw new IllegalArgumentException();
        return Memory.fieldOffset(field.owner, field.index);
    }

    public static Constructor<?> constructorMaking(Class<?> type, Constructor<?> inherited) {
        Constructor<?> copy = new Constructor<>(inherited.owner, inherited.index);
        copy.product = type.asSubclass(inherited.owner);
        copy.accessible = true;
        return copy;
    }

    /** A class that calls its handler through a table of methods, which Proxy fills in. */
    public static byte[] proxyClassFile(String name, Class<?>[] interfaces) {
        return new ProxyWriter(name, interfaces).toByteArray();
    }

    // What method handles need.

    public static Object boxOfBits(Class<?> type, long bits) { return Boxes.box(type, bits); }

    public static long bitsOfBox(Object box) { return Boxes.bits(box); }

    /** Checks that the caller may use the member, and gives a copy of it that checks no more. */
    @SuppressWarnings("unchecked")
    public static <M extends AccessibleObject> M grant(M member, Class<?> caller) throws IllegalAccessException {
        member.checkAccess(caller);
        AccessibleObject copy = member instanceof Field ? new Field(member.owner, member.index)
                                                        : executable(member.owner, member.name, member.descriptor());
        copy.accessible = true;
        return (M) copy;
    }

    /** Searches as method resolution does; null if there is none. */
    public static Method resolve(Class<?> type, String name, String descriptor) {
        for (Class<?> owner : Copies.with(withSupertypes(type, new Class<?>[ 0 ]), Object.class)) {
            Executable found = executable(owner, name, descriptor);
            if (found instanceof Method) return (Method) found;
        }
        return null;
    }

    public static Object call(Method method, boolean dispatch, Object receiver, Object[] arguments)
            throws InvocationTargetException {
        return method.call(null, dispatch, receiver, arguments);
    }

    /** Whether some value of the one type can be cast, boxed, unboxed or widened to the other. */
    public static boolean mayConvert(Class<?> from, Class<?> to) {
        if (from == void.class || to == void.class) return true;
        if (from.isPrimitive()) return Boxes.fits(to, zeroOf(from));
        if (!to.isPrimitive() || from.isAssignableFrom(Boxes.classOfBox(to))) return true;
        for (char each : "BSCIJF".toCharArray()) {
            Class<?> primitive = LangAccess.primitive(each);
            if (Boxes.classOfBox(primitive) == from) return mayConvert(primitive, to);
        }
        return false;
    }

    public static Object convert(Object value, Class<?> type) {
        if (type == void.class) return null;
        if (Boxes.fits(type, value)) return Boxes.widen(type, value);
        return (type.isPrimitive() ? Boxes.classOfBox(type) : type).cast(Checks.notNull(value));
    }

    public static Object box(Class<?> type, long bits) { return Boxes.box(type, bits); }

    public static Object zeroOf(Class<?> type) {
        return type.isPrimitive() && type != void.class ? Boxes.box(type, 0) : null;
    }
}

package java.lang.invoke;

import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Reflection;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import jvmlab.vm.Classes;
import jvmlab.vm.Copies;

/** Makes method handles, and handles of variables. */
public final class MethodHandles {
    private MethodHandles() {}

    public static Lookup lookup() { return new Lookup(Classes.caller()); }

    public static Lookup publicLookup() { return new Lookup(Lookup.class, Lookup.PUBLIC); }

    public static Lookup privateLookupIn(Class<?> target, Lookup caller) throws IllegalAccessException {
        if (!target.getModule().isOpen(target.getPackageName(), caller.lookupClass().getModule())) {
            throw new IllegalAccessException(target.getModule() + " does not open " + target.getPackageName() + " to "
                    + caller.lookupClass().getModule());
        }
        return new Lookup(target);
    }

    public static MethodHandle insertArguments(MethodHandle handle, int index, Object... values) {
        MethodType type = handle.type();
        List<Object> bound = new ArrayList<>();
        for (Object value : values) bound.add(Reflection.convert(value, type.parameterType(index + bound.size())));
        return new MethodHandle(type.dropParameterTypes(index, index + values.length), arguments -> {
            List<Object> all = new ArrayList<>(Arrays.asList(arguments));
            all.addAll(index, bound);
            return handle.call(all.toArray());
        });
    }

    public static MethodHandle dropArguments(MethodHandle handle, int index, Class<?>... types) {
        return Combinators.drop(handle, index, types);
    }

    public static MethodHandle dropArguments(MethodHandle handle, int index, List<Class<?>> types) {
        return Combinators.drop(handle, index, types.toArray(new Class<?>[ 0 ]));
    }

    public static MethodHandle constant(Class<?> type, Object value) {
        return insertArguments(identity(type), 0, value);
    }

    public static MethodHandle identity(Class<?> type) {
        return new MethodHandle(MethodType.methodType(type, type), arguments -> arguments[0]);
    }

    public static MethodHandle filterArguments(MethodHandle handle, int index, MethodHandle... filters) {
        return Combinators.filterArguments(handle, index, filters.clone());
    }

    public static MethodHandle filterReturnValue(MethodHandle handle, MethodHandle filter) {
        return Combinators.filterResult(handle, filter);
    }

    public static MethodHandle foldArguments(MethodHandle handle, MethodHandle combiner) {
        return Combinators.fold(handle, combiner);
    }

    public static MethodHandle permuteArguments(MethodHandle handle, MethodType type, int... order) {
        return Combinators.permute(handle, type, order.clone());
    }

    public static MethodHandle guardWithTest(MethodHandle test, MethodHandle handle, MethodHandle fallback) {
        return Combinators.guard(test, handle, fallback);
    }

    public static MethodHandle catchException(
            MethodHandle handle, Class<? extends Throwable> caught, MethodHandle handler) {
        return Combinators.catching(handle, caught, handler);
    }

    public static MethodHandle invoker(MethodType type) {
        return new MethodHandle(type.insertParameterTypes(0, MethodHandle.class),
                arguments -> ((MethodHandle) arguments[0]).asType(type).call(Copies.without(arguments, 0)));
    }

    public static MethodHandle exactInvoker(MethodType type) {
        return new MethodHandle(type.insertParameterTypes(0, MethodHandle.class),
                arguments -> ((MethodHandle) arguments[0]).exactly(type).call(Copies.without(arguments, 0)));
    }

    public static MethodHandle spreadInvoker(MethodType type, int leading) {
        if (leading < 0 || leading > type.parameterCount())
            throw new IllegalArgumentException("bad argument count: " + leading);
        return invoker(type).asSpreader(Object[].class, type.parameterCount() - leading);
    }

    public static MethodHandle collectArguments(MethodHandle handle, int index, MethodHandle filter) {
        return Combinators.collect(handle, index, filter);
    }

    public static MethodHandle explicitCastArguments(MethodHandle handle, MethodType type) {
        return Casts.adapt(handle, type);
    }

    public static MethodHandle tryFinally(MethodHandle handle, MethodHandle cleanup) {
        return Combinators.tryFinally(handle, cleanup);
    }

    public static MethodHandle empty(MethodType type) {
        return new MethodHandle(type, arguments -> Reflection.zeroOf(type.returnType()));
    }

    public static MethodHandle zero(Class<?> type) { return empty(MethodType.methodType(type)); }

    public static MethodHandle throwException(Class<?> result, Class<? extends Throwable> thrown) {
        return new MethodHandle(MethodType.methodType(result, thrown), arguments -> { throw (Throwable) arguments[0]; });
    }

    public static MethodHandle arrayElementGetter(Class<?> arrayType) {
        return arrayElementVarHandle(arrayType).toMethodHandle(VarHandle.AccessMode.GET);
    }

    public static MethodHandle arrayElementSetter(Class<?> arrayType) {
        return arrayElementVarHandle(arrayType).toMethodHandle(VarHandle.AccessMode.SET);
    }

    public static VarHandle arrayElementVarHandle(Class<?> arrayType) { return Variables.elementOf(arrayType); }

    public static VarHandle byteArrayViewVarHandle(Class<?> viewType, ByteOrder order) {
        return Variables.viewOfBytes(viewType, order);
    }

    /** Finds what the code of one class may use, as the VM does when it resolves that class's constants. */
    public static final class Lookup {
        public static final int PUBLIC = 1;
        public static final int PRIVATE = 2;
        public static final int PROTECTED = 4;
        public static final int PACKAGE = 8;
        public static final int MODULE = 16;

        public enum ClassOption { NESTMATE, STRONG }

        private static final int TRUSTED = -1;
        /** It may use anything. Courses take it by reflection, to call a grandparent's method. */
        static final Lookup IMPL_LOOKUP = new Lookup(Object.class, TRUSTED);

        private final Class<?> caller;
        private final int modes;

        private Lookup(Class<?> caller) { this(caller, PUBLIC | PRIVATE | PROTECTED | PACKAGE | MODULE); }

        /** Libraries for JDK 8 call this by reflection. */
        private Lookup(Class<?> caller, int modes) {
            this.caller = caller;
            this.modes = modes;
        }

        public Class<?> lookupClass() { return caller; }

        public int lookupModes() { return modes & (PUBLIC | PRIVATE | PROTECTED | PACKAGE | MODULE); }

        public boolean hasFullPrivilegeAccess() { return (modes & PRIVATE) != 0; }

        public Lookup dropLookupMode(int mode) {
            int weaker = mode == PUBLIC ? -1 : mode == MODULE ? PACKAGE | PRIVATE : mode == PACKAGE ? PRIVATE : 0;
            return new Lookup(caller, modes & ~(mode | weaker | PROTECTED));
        }

        public Lookup in(Class<?> other) {
            if (other == caller) return this;
            if (modes == TRUSTED) return new Lookup(other);
            boolean samePackage = other.getClassLoader() == caller.getClassLoader()
                    && other.getPackageName().equals(caller.getPackageName());
            int kept = !samePackage                         ? PUBLIC
                    : outermost(other) == outermost(caller) ? ~PROTECTED
                                                            : ~(PROTECTED | PRIVATE);
            return new Lookup(other, modes & kept);
        }

        private static Class<?> outermost(Class<?> type) {
            return type.getEnclosingClass() == null ? type : outermost(type.getEnclosingClass());
        }

        public Class<?> findClass(String name) throws ClassNotFoundException, IllegalAccessException {
            return Class.forName(name, false, caller.getClassLoader());
        }

        public Class<?> ensureInitialized(Class<?> type) throws IllegalAccessException {
            Classes.initialize(type);
            return type;
        }

        /** In the lookup class's loader, package and protection domain. */
        public Class<?> defineClass(byte[] bytes) throws IllegalAccessException {
            if ((modes & PACKAGE) == 0) throw new IllegalAccessException("Lookup does not have PACKAGE access");
            checkPackage(bytes);
            return LangAccess.define(
                    caller.getClassLoader(), null, bytes, 0, bytes.length, caller.getProtectionDomain());
        }

        public Lookup defineHiddenClass(byte[] bytes, boolean initialize, ClassOption... options)
                throws IllegalAccessException {
            if (!hasFullPrivilegeAccess())
                throw new IllegalAccessException(this + " does not have full privilege access");
            checkPackage(bytes);
            List<ClassOption> chosen = Arrays.asList(options);
            Class<?> type = LangAccess.defineHidden(
                    caller, bytes, chosen.contains(ClassOption.NESTMATE), chosen.contains(ClassOption.STRONG));
            Classes.link(type);
            return new Lookup(initialize ? ensureInitialized(type) : type);
        }

        private void checkPackage(byte[] bytes) throws IllegalAccessException {
            if (Classes.isOfLibrary(caller))
                throw new IllegalAccessException("A program cannot add a class to jvmlab's library");
            String name = Classes.nameIn(bytes);
            if (!name.substring(0, Math.max(0, name.lastIndexOf('.'))).equals(caller.getPackageName()))
                throw new IllegalArgumentException(name + " not in same package as lookup class");
        }

        private <M extends AccessibleObject & Member> M grant(M member) throws IllegalAccessException {
            int modifiers = member.getModifiers();
            int needed = Modifier.isPublic(modifiers) ? PUBLIC : Modifier.isPrivate(modifiers) ? PRIVATE : PACKAGE;
            if ((modes & (needed | PRIVATE)) == 0 && !member.isAccessible())
                throw new IllegalAccessException("member is not accessible: " + member + ", from " + this);
            try {
                return Reflection.grant(member, modes == TRUSTED ? member.getDeclaringClass() : caller);
            } catch (IllegalAccessException refused) {
                if (needed != PRIVATE) throw refused;
                throw new IllegalAccessException("member is private: " + describe(member) + ", from " + this);
            }
        }

        private static String describe(Member member) {
            String owner = member.getDeclaringClass().getName();
            boolean isStatic = Modifier.isStatic(member.getModifiers());
            if (member instanceof Field) {
                return owner + '.' + member.getName() + '/' + ((Field) member).getType().getName()
                        + (isStatic ? "/getStatic" : "/getField");
            }
            Class<?>[] parameters = ((Executable) member).getParameterTypes();
            if (member instanceof Constructor)
                return owner + ".<init>" + MethodType.methodType(void.class, parameters) + "/newInvokeSpecial";
            return owner + '.' + member.getName() + MethodType.methodType(((Method) member).getReturnType(), parameters)
                    + (isStatic ? "/invokeStatic" : "/invokeVirtual");
        }

        public MethodHandle bind(Object receiver, String name, MethodType type)
                throws NoSuchMethodException, IllegalAccessException {
            return findVirtual(receiver.getClass(), name, type).bindTo(receiver);
        }

        public MethodHandle unreflectSpecial(Method method, Class<?> specialCaller) throws IllegalAccessException {
            return handle(method, specialCaller, false);
        }

        public VarHandle findVarHandle(Class<?> owner, String name, Class<?> type)
                throws NoSuchFieldException, IllegalAccessException {
            return Variables.of(grant(findField(owner, name, type, "getField")), owner);
        }

        public VarHandle findStaticVarHandle(Class<?> owner, String name, Class<?> type)
                throws NoSuchFieldException, IllegalAccessException {
            return unreflectVarHandle(findField(owner, name, type, "getStatic"));
        }

        public VarHandle unreflectVarHandle(Field field) throws IllegalAccessException {
            return Variables.of(grant(field), field.getDeclaringClass());
        }

        public MethodHandle findStatic(Class<?> owner, String name, MethodType type)
                throws NoSuchMethodException, IllegalAccessException {
            return handle(find(owner, name, type, "invokeStatic"), owner, true);
        }

        public MethodHandle findVirtual(Class<?> owner, String name, MethodType type)
                throws NoSuchMethodException, IllegalAccessException {
            return handle(find(owner, name, type, "invokeVirtual"), owner, true);
        }

        /**
         * As invokespecial: the search for a superclass's method starts just above the caller, whichever class is
         * named.
         */
        public MethodHandle findSpecial(Class<?> owner, String name, MethodType type, Class<?> specialCaller)
                throws NoSuchMethodException, IllegalAccessException {
            if (modes == TRUSTED) return new Lookup(specialCaller).findSpecial(owner, name, type, specialCaller);
            if (specialCaller != caller)
                throw new IllegalAccessException(
                        "no private access for invokespecial: " + specialCaller + ", from " + this);
            Method named = find(owner, name, type, "invokeSpecial");
            boolean inSuperclass = owner != caller && !owner.isInterface() && owner.isAssignableFrom(caller);
            return handle(
                    inSuperclass ? find(caller.getSuperclass(), name, type, "invokeSpecial") : named, caller, false);
        }

        public MethodHandle findConstructor(Class<?> owner, MethodType type)
                throws NoSuchMethodException, IllegalAccessException {
            try {
                return unreflectConstructor(owner.getDeclaredConstructor(type.parameterArray()));
            } catch (NoSuchMethodException absent) {
                throw because(new NoSuchMethodError(linked(owner, "<init>", type)), new NoSuchMethodException(
                        "no such constructor: " + owner.getName() + ".<init>" + type + "/newInvokeSpecial"));
            }
        }

        public MethodHandle findGetter(Class<?> owner, String name, Class<?> type)
                throws NoSuchFieldException, IllegalAccessException {
            return unreflectGetter(findField(owner, name, type, "getField"));
        }

        public MethodHandle findSetter(Class<?> owner, String name, Class<?> type)
                throws NoSuchFieldException, IllegalAccessException {
            return unreflectSetter(findField(owner, name, type, "putField"));
        }

        public MethodHandle findStaticGetter(Class<?> owner, String name, Class<?> type)
                throws NoSuchFieldException, IllegalAccessException {
            return unreflectGetter(findField(owner, name, type, "getStatic"));
        }

        public MethodHandle findStaticSetter(Class<?> owner, String name, Class<?> type)
                throws NoSuchFieldException, IllegalAccessException {
            return unreflectSetter(findField(owner, name, type, "putStatic"));
        }

        public MethodHandle unreflect(Method method) throws IllegalAccessException {
            return handle(method, method.getDeclaringClass(), true);
        }

        public MethodHandle unreflectConstructor(Constructor<?> constructor) throws IllegalAccessException {
            Constructor<?> granted = grant(constructor);
            return unwrapping(MethodType.methodType(granted.getDeclaringClass(), granted.getParameterTypes()),
                    granted::newInstance);
        }

        public MethodHandle unreflectGetter(Field field) throws IllegalAccessException {
            Field granted = grant(field);
            return onReceiver(field, field.getDeclaringClass(), MethodType.methodType(field.getType()),
                    (holder, none) -> granted.get(holder));
        }

        public MethodHandle unreflectSetter(Field field) throws IllegalAccessException {
            if (Modifier.isFinal(field.getModifiers()) && !field.isAccessible())
                throw new IllegalAccessException("final field has no write access: " + field);
            Field granted = grant(field);
            return onReceiver(field, field.getDeclaringClass(), MethodType.methodType(void.class, field.getType()),
                    (holder, value) -> {
                        granted.set(holder, value[0]);
                        return null;
                    });
        }

        private MethodHandle handle(Method method, Class<?> receiverType, boolean dispatch)
                throws IllegalAccessException {
            Method granted = grant(method);
            MethodType type = MethodType.methodType(method.getReturnType(), method.getParameterTypes());
            MethodHandle handle = onReceiver(method, receiverType, type,
                    (receiver, arguments) -> Reflection.call(granted, dispatch, receiver, arguments));
            return method.isVarArgs() ? handle.asVarargsCollector(type.parameterType(type.parameterCount() - 1))
                                      : handle;
        }

        /** Unless the member is static, the handle takes the receiver first. */
        private static MethodHandle onReceiver(Member member, Class<?> receiverType, MethodType type, Use use) {
            if (Modifier.isStatic(member.getModifiers())) return unwrapping(type, arguments -> use.on(null, arguments));
            return unwrapping(type.insertParameterTypes(0, receiverType),
                    arguments -> use.on(arguments[0], Copies.without(arguments, 0)));
        }

        private static MethodHandle unwrapping(MethodType type, MethodHandle.Target target) {
            return new MethodHandle(type, arguments -> {
                try {
                    return target.call(arguments);
                } catch (InvocationTargetException wrapped) {
                    throw wrapped.getCause();
                }
            });
        }

        private Method find(Class<?> owner, String name, MethodType type, String use)
                throws NoSuchMethodException, IllegalAccessException {
            String missing = "no such method: " + owner.getName() + '.' + name + type + '/' + use;
            Method method = Reflection.resolve(owner, name, type.toMethodDescriptorString());
            if (method == null)
                throw because(new NoSuchMethodError(linked(owner, name, type)), new NoSuchMethodException(missing));
            LinkageError error = null;
            boolean isStatic = Modifier.isStatic(method.getModifiers());
            if (Modifier.isPrivate(method.getModifiers()) && modes != TRUSTED
                    && !method.getDeclaringClass().isNestmateOf(caller)) {
                error = new IllegalAccessError(
                        "tried to access method " + linked(owner, name, type) + " from class " + caller.getName());
            } else if (isStatic != use.equals("invokeStatic")) {
                error = new IncompatibleClassChangeError(
                        (isStatic ? "Expecting non-static method " : "Expected static method ") + linked(owner, name, type));
            }
            if (error != null) throw because(error, new IllegalAccessException(missing));
            return method;
        }

        /** A method as the errors of linking name it. */
        private static String linked(Class<?> owner, String name, MethodType type) {
            return owner.getName() + '.' + name + type.toMethodDescriptorString();
        }

        private static <T extends Exception> T because(LinkageError cause, T thrown) {
            thrown.initCause(cause);
            return thrown;
        }

        private static Field findField(Class<?> owner, String name, Class<?> type, String use)
                throws NoSuchFieldException {
            for (Class<?> each = owner; each != null; each = each.getSuperclass()) {
                for (Field field : each.getDeclaredFields()) {
                    if (field.getName().equals(name) && field.getType() == type
                            && Modifier.isStatic(field.getModifiers()) == use.endsWith("Static"))
                        return field;
                }
            }
            throw because(new NoSuchFieldError(name), new NoSuchFieldException(
                    "no such field: " + owner.getName() + '.' + name + '/' + type.getName() + '/' + use));
        }

        @Override
        public String toString() {
            return caller.getName();
        }
    }

    private interface Use {
        Object on(Object receiver, Object[] arguments) throws Throwable;
    }
}

package java.lang.invoke;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Reflection;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import jvmlab.vm.Classes;
import jvmlab.vm.Copies;

/** Makes method handles. Of the JDK's combinators, jvmlab has only the binding of arguments. */
public final class MethodHandles {
    private MethodHandles() {}

    public static Lookup lookup() { return new Lookup(Classes.caller()); }

    public static Lookup publicLookup() { return new Lookup(Lookup.class); }

    public static Lookup privateLookupIn(Class<?> target, Lookup caller) throws IllegalAccessException {
        if (target.getClassLoader() == null)
            throw new IllegalAccessException("module java.base does not open " + target.getPackageName());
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

    /** Finds what the code of one class may use, as the VM does when it resolves that class's constants. */
    public static final class Lookup {
        private final Class<?> caller;

        private Lookup(Class<?> caller) { this.caller = caller; }

        public Class<?> lookupClass() { return caller; }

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
            return unreflectConstructor(owner.getDeclaredConstructor(type.parameterArray()));
        }

        public MethodHandle findGetter(Class<?> owner, String name, Class<?> type)
                throws NoSuchFieldException, IllegalAccessException {
            return unreflectGetter(findField(owner, name, type, false));
        }

        public MethodHandle findSetter(Class<?> owner, String name, Class<?> type)
                throws NoSuchFieldException, IllegalAccessException {
            return unreflectSetter(findField(owner, name, type, false));
        }

        public MethodHandle findStaticGetter(Class<?> owner, String name, Class<?> type)
                throws NoSuchFieldException, IllegalAccessException {
            return unreflectGetter(findField(owner, name, type, true));
        }

        public MethodHandle findStaticSetter(Class<?> owner, String name, Class<?> type)
                throws NoSuchFieldException, IllegalAccessException {
            return unreflectSetter(findField(owner, name, type, true));
        }

        public MethodHandle unreflect(Method method) throws IllegalAccessException {
            return handle(method, method.getDeclaringClass(), true);
        }

        public MethodHandle unreflectConstructor(Constructor<?> constructor) throws IllegalAccessException {
            Constructor<?> granted = Reflection.grant(constructor, caller);
            return unwrapping(MethodType.methodType(granted.getDeclaringClass(), granted.getParameterTypes()),
                    granted::newInstance);
        }

        public MethodHandle unreflectGetter(Field field) throws IllegalAccessException {
            Field granted = Reflection.grant(field, caller);
            return onReceiver(field, field.getDeclaringClass(), MethodType.methodType(field.getType()),
                    (holder, none) -> granted.get(holder));
        }

        public MethodHandle unreflectSetter(Field field) throws IllegalAccessException {
            if (Modifier.isFinal(field.getModifiers()) && !field.isAccessible())
                throw new IllegalAccessException("final field has no write access: " + field);
            Field granted = Reflection.grant(field, caller);
            return onReceiver(field, field.getDeclaringClass(), MethodType.methodType(void.class, field.getType()),
                    (holder, value) -> {
                        granted.set(holder, value[0]);
                        return null;
                    });
        }

        private MethodHandle handle(Method method, Class<?> receiverType, boolean dispatch)
                throws IllegalAccessException {
            Method granted = Reflection.grant(method, caller);
            MethodType type = MethodType.methodType(method.getReturnType(), method.getParameterTypes());
            return onReceiver(method, receiverType, type,
                    (receiver, arguments) -> Reflection.call(granted, dispatch, receiver, arguments));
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

        private static Method find(Class<?> owner, String name, MethodType type, String use)
                throws NoSuchMethodException, IllegalAccessException {
            String missing = "no such method: " + owner.getName() + '.' + name + type + '/' + use;
            Method method = Reflection.resolve(owner, name, type.toMethodDescriptorString());
            if (method == null) throw new NoSuchMethodException(missing);
            if (Modifier.isStatic(method.getModifiers()) != use.equals("invokeStatic"))
                throw new IllegalAccessException(missing);
            return method;
        }

        private static Field findField(Class<?> owner, String name, Class<?> type, boolean isStatic)
                throws NoSuchFieldException {
            for (Class<?> each = owner; each != null; each = each.getSuperclass()) {
                for (Field field : each.getDeclaredFields()) {
                    if (field.getName().equals(name) && field.getType() == type
                            && Modifier.isStatic(field.getModifiers()) == isStatic)
                        return field;
                }
            }
            throw new NoSuchFieldException("no such field: " + owner.getName() + '.' + name + '/' + type.getName());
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

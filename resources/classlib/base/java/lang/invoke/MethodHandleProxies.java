package java.lang.invoke;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import jvmlab.vm.Checks;

/** Makes a method handle look like an object of an interface with one abstract method. */
public class MethodHandleProxies {
    private MethodHandleProxies() {}

    private static final class Wrapper implements InvocationHandler {
        final Class<?> type;
        final MethodHandle target;

        Wrapper(Class<?> type, MethodHandle target) {
            this.type = type;
            this.target = target;
        }

        MethodHandle adaptedTo(Method method) {
            return target.asType(MethodType.methodType(method.getReturnType(), method.getParameterTypes()));
        }

        public Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable {
            if (method.isDefault()) {
                MethodHandle own = MethodHandles.Lookup.IMPL_LOOKUP.unreflectSpecial(method, type);
                return own.bindTo(proxy).invokeWithArguments(arguments);
            }
            if (!isOfObject(method)) return adaptedTo(method).call(arguments == null ? new Object[0] : arguments);
            if (method.getName().equals("equals")) return proxy == arguments[0];
            int hash = System.identityHashCode(proxy);
            if (method.getName().equals("hashCode")) return hash;
            return proxy.getClass().getName() + '@' + Integer.toHexString(hash);
        }
    }

    private static boolean isOfObject(Method method) {
        String name = method.getName();
        if (name.equals("equals")) return Arrays.equals(method.getParameterTypes(), new Class<?>[] {Object.class});
        return method.getParameterCount() == 0 && (name.equals("hashCode") || name.equals("toString"));
    }

    public static <T> T asInterfaceInstance(Class<T> type, MethodHandle target) {
        if (!type.isInterface() || !Modifier.isPublic(type.getModifiers()))
            throw new IllegalArgumentException("not a public interface: " + type.getName());
        Wrapper wrapper = new Wrapper(type, Checks.notNull(target));
        List<Method> open = new ArrayList<>(Arrays.asList(type.getMethods()));
        open.removeIf(method -> !Modifier.isAbstract(method.getModifiers()) || isOfObject(method));
        if (open.stream().map(Method::getName).distinct().count() != 1)
            throw new IllegalArgumentException("not a single-method interface: " + type.getName());
        open.forEach(wrapper::adaptedTo);
        ClassLoader loader = type.getClassLoader() != null ? type.getClassLoader() : ClassLoader.getSystemClassLoader();
        return type.cast(Proxy.newProxyInstance(loader, new Class<?>[] {type}, wrapper));
    }

    public static boolean isWrapperInstance(Object object) {
        return object != null && Proxy.isProxyClass(object.getClass())
                && Proxy.getInvocationHandler(object) instanceof Wrapper;
    }

    private static Wrapper wrapperOf(Object object) {
        if (!isWrapperInstance(object)) throw new IllegalArgumentException("not a wrapper instance");
        return (Wrapper) Proxy.getInvocationHandler(object);
    }

    public static MethodHandle wrapperInstanceTarget(Object object) { return wrapperOf(object).target; }

    public static Class<?> wrapperInstanceType(Object object) { return wrapperOf(object).type; }
}

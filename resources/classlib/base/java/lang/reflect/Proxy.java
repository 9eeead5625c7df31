package java.lang.reflect;

import java.io.Serializable;
import java.lang.ref.WeakReference;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.WeakHashMap;
import jvmlab.vm.Checks;
import jvmlab.vm.Classes;
import jvmlab.vm.Members;
import jvmlab.vm.Traits;

/**
 * An object that implements interfaces chosen at run time, and passes every call to a handler. Its class is written on
 * the spot and defined in the given loader, so it takes metaspace as any class does, once for each loader and list of
 * interfaces.
 */
public class Proxy implements Serializable {
    private static final long serialVersionUID = -2222568056686623797L;

    /** Weak on both sides, so that a proxy class does not keep its loader alive. */
    private static final Map<ClassLoader, Map<String, WeakReference<Class<?>>>> CLASSES = new WeakHashMap<>();
    private static int classesMade;

    protected InvocationHandler h;

    protected Proxy(InvocationHandler handler) { h = Checks.notNull(handler); }

    public static Object newProxyInstance(ClassLoader loader, Class<?>[] interfaces, InvocationHandler handler) {
        Checks.notNull(handler);
        Class<?> type = getProxyClass(loader, interfaces);
        Object proxy = Classes.allocate(type);
        ((Proxy) proxy).h = handler;
        return proxy;
    }

    public static synchronized Class<?> getProxyClass(ClassLoader loader, Class<?>... interfaces) {
        Map<String, WeakReference<Class<?>>> ofLoader = CLASSES.get(loader);
        if (ofLoader == null) CLASSES.put(loader, ofLoader = new HashMap<>());
        String key = Arrays.toString(interfaces);
        if (!ofLoader.containsKey(key)) ofLoader.put(key, new WeakReference<>(define(loader, interfaces)));
        return ofLoader.get(key).get();
    }

    private static Class<?> define(ClassLoader loader, Class<?>[] interfaces) {
        String packageName = Traits.text("library.proxyPackage");
        for (Class<?> each : interfaces) {
            if (!each.isInterface()) throw new IllegalArgumentException(each.getName() + " is not an interface");
            if (!isVisible(each, loader))
                throw new IllegalArgumentException(each + " is not visible from class loader");
            if (!Modifier.isPublic(each.getModifiers())) packageName = each.getPackageName();
        }
        String name = (packageName.isEmpty() ? "" : packageName + '.') + "$Proxy" + classesMade++;
        ProxyWriter writer = new ProxyWriter(name, interfaces);
        byte[] bytes = writer.toByteArray();
        Class<?> type = Classes.define(loader, name, bytes, 0, bytes.length);
        Classes.initialize(type);
        Members.setReference(type, 0, null, writer.methods());
        return type;
    }

    private static boolean isVisible(Class<?> type, ClassLoader loader) {
        try {
            return Class.forName(type.getName(), false, loader) == type;
        } catch (ClassNotFoundException missing) {
            return false;
        }
    }

    public static boolean isProxyClass(Class<?> type) {
        return type.getSuperclass() == Proxy.class && type.getName().contains("$Proxy");
    }

    public static InvocationHandler getInvocationHandler(Object proxy) {
        if (!isProxyClass(proxy.getClass())) throw new IllegalArgumentException("not a proxy instance");
        return ((Proxy) proxy).h;
    }

    /** Not in the JDK. A proxy's method calls this with what its handler threw, and throws the result. */
    protected static Throwable declared(Throwable thrown, Method method) {
        if (thrown instanceof RuntimeException || thrown instanceof Error) return thrown;
        for (Class<?> type : method.getExceptionTypes()) {
            if (type.isInstance(thrown)) return thrown;
        }
        return new UndeclaredThrowableException(thrown);
    }
}

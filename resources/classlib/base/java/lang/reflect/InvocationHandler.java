package java.lang.reflect;

/** Receives every call of a proxy. */
public interface InvocationHandler {
    Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable;
}

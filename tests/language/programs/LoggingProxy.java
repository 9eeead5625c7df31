import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

// jdks: 8 17
/** Dynamic proxies that log calls, pass primitives both ways, and throw. */
public class LoggingProxy {
    interface Calculator {
        double scale(long value, double factor, boolean negate);
        void save() throws IOException;
        void close();
    }

    @SuppressWarnings("unchecked")
    static <T> T proxy(Class<T> type, InvocationHandler handler) {
        return (T) Proxy.newProxyInstance(LoggingProxy.class.getClassLoader(), new Class<?>[] {type}, handler);
    }

    public static void main(String[] args) {
        List<String> real = new ArrayList<>();
        @SuppressWarnings("unchecked")
        List<String> logged = proxy(List.class, (self, method, arguments) -> {
            System.out.println(method.getName() + Arrays.toString(arguments));
            return method.invoke(real, arguments);
        });
        logged.add("one");
        logged.add(0, "zero");
        System.out.println(logged.size() + " " + logged.toString() + " " + Proxy.isProxyClass(logged.getClass()) + " "
                + logged.getClass().getSuperclass());
        Calculator calculator = proxy(Calculator.class, (self, method, arguments) -> {
            if (arguments == null) throw new IOException(method.getName());
            return (Long) arguments[0] * (Double) arguments[1] * ((Boolean) arguments[2] ? -1 : 1);
        });
        System.out.println(calculator.scale(4, 2.5, true));
        System.out.println(
                calculator.getClass() == proxy(Calculator.class, (self, method, arguments) -> null).getClass());
        try {
            calculator.save();
        } catch (IOException e) {
            System.out.println(e);
        }
        try {
            calculator.close();
        } catch (RuntimeException e) {
            System.out.println(e + " " + e.getCause());
        }
    }
}

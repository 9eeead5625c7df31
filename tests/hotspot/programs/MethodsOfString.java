import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;

/** What reflection lists for Object and String. The order is left out: it turns on what the JVM has loaded. */
public class MethodsOfString {
    public static void main(String[] args) throws Exception {
        for (Class<?> type : new Class<?>[] {Object.class, String.class}) {
            Method[] methods = type.getDeclaredMethods();
            String[] lines = new String[methods.length];
            for (int i = 0; i < lines.length; i++) {
                lines[i] = methods[i].getName() + Arrays.toString(methods[i].getParameterTypes()) + ' '
                        + Modifier.toString(methods[i].getModifiers()) + ' ' + methods[i].getReturnType();
                if (methods[i].equals(String.class.getMethod("trim"))) System.out.println(methods[i].invoke(" a "));
            }
            Arrays.sort(lines);
            for (String line : lines) System.out.println(line);
        }
    }
}

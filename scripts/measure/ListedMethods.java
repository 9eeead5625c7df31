import java.lang.invoke.MethodType;
import java.lang.reflect.Method;

/** Prints the methods of Object and String, in the order in which reflection gives them. */
public class ListedMethods {
    public static void main(String[] args) {
        for (Class<?> type : new Class<?>[] {Object.class, String.class}) {
            for (Method method : type.getDeclaredMethods()) {
                MethodType form = MethodType.methodType(method.getReturnType(), method.getParameterTypes());
                System.out.println(type.getName().replace('.', '/') + '\t' + method.getModifiers() + '\t'
                        + method.getName() + '\t' + form.toMethodDescriptorString());
            }
        }
    }
}

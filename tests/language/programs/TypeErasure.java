import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.TypeVariable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;

// jdks: 8 17
/** Objects forget their type arguments, but declarations keep theirs in the Signature attribute. */
public class TypeErasure<K extends Number & Comparable<K>, V> {
    Map<? super K, List<int[]>>[] index;

    public <T extends V> Set<? extends T> pick(List<String> names, @Deprecated K key, long count) { return null; }

    static <T> Object capture() {
        return new ArrayList<T>() {};
    }

    public static void main(String[] args) throws Exception {
        List<Integer> numbers = new ArrayList<>();
        List.class.getMethod("add", Object.class).invoke(numbers, "text");
        System.out.println(numbers + " " + (numbers.getClass() == new ArrayList<String>().getClass()));
        for (TypeVariable<?> variable : TypeErasure.class.getTypeParameters())
            System.out.println(variable + " " + Arrays.toString(variable.getBounds()));
        System.out.println(TypeErasure.class.getDeclaredField("index").getGenericType());
        Method pick = TypeErasure.class.getMethod("pick", List.class, Number.class, long.class);
        System.out.println(pick.getGenericReturnType() + " " + Arrays.toString(pick.getGenericParameterTypes()));
        for (Parameter each : pick.getParameters()) System.out.println(each + " " + each.getAnnotations().length);
        ParameterizedType parent =
                (ParameterizedType) new TypeErasure<Long, String>() {}.getClass().getGenericSuperclass();
        System.out.println(parent.getRawType() + " " + Arrays.toString(parent.getActualTypeArguments()));
        System.out.println(capture().getClass().getGenericSuperclass() + " in "
                + capture().getClass().getEnclosingMethod().getName());
    }
}

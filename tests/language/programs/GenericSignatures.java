// jdks: 8 11 17 21
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** What erasure leaves in the class file for reflection to print. */
public class GenericSignatures<T extends Comparable<T>, V> {
    protected static List<? super Integer>[] lists;

    interface Source<E extends Exception> {
        default void open() throws E, IOException {}
    }

    enum Size { SMALL }

    <S> GenericSignatures(S seed, T first) {}

    public <U extends Number & Runnable> Map<T, U> pair(T key, int[]... rest) throws IOException { return null; }

    public static void main(String[] args) throws Exception {
        Class<?> type = GenericSignatures.class;
        for (Class<?> each : new Class<?>[] {type, Source.class, Size.class, int.class, Override.class})
            System.out.println(each.toGenericString());
        System.out.println(type.getDeclaredField("lists").toGenericString());
        System.out.println(type.getDeclaredConstructors()[0].toGenericString());
        System.out.println(type.getMethod("pair", Comparable.class, int[][].class).toGenericString());
        System.out.println(Source.class.getMethod("open").toGenericString());
    }
}

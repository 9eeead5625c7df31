import java.lang.reflect.Field;
import java.net.URL;
import java.util.Properties;

/** Where the library's classes say that they come from, and the field that holds the system properties. */
public class LibraryOrigins {
    public static void main(String[] args) throws Exception {
        URL url = String.class.getResource("String.class");
        System.out.println(url.toString().replaceFirst("file:.*/jre/", "file:JRE/") + " " + url.openStream().read());
        Field field = System.class.getDeclaredField("props");
        try {
            field.setAccessible(true);
            ((Properties) field.get(null)).put("put", "by reflection");
        } catch (RuntimeException closed) {
            System.out.println(closed.getClass().getSimpleName());
        }
        System.out.println(System.getProperty("put"));
    }
}

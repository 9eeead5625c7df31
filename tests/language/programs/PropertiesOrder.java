import java.util.*;

// jdks: 8 17
/** The order of a Properties as it grows and shrinks: a Hashtable's up to JDK 8, and then a ConcurrentHashMap's. */
public class PropertiesOrder {
    public static void main(String[] args) {
        Random random = new Random(7);
        Properties settings = new Properties();
        for (int size = 1; size <= 120; size++) {
            settings.setProperty("key." + random.nextInt(100000), "v");
            if (size % 10 == 0) settings.remove(settings.keySet().iterator().next());
            if (size == 9) System.out.println(settings.keySet());
            if (size % 6 == 0) System.out.println(settings.size() + " " + settings.toString().hashCode());
        }
    }
}

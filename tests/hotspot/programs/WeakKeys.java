import java.util.Map;
import java.util.WeakHashMap;

/** A WeakHashMap drops the entries whose keys are dead, but not one whose value refers to its key. */
public class WeakKeys {
    public static void main(String[] args) throws InterruptedException {
        Map<Object, Object> map = new WeakHashMap<>();
        Object[] keys = new Object[100];
        for (int i = 0; i < keys.length; i++) {
            keys[i] = new Object();
            map.put(keys[i], i == 0 ? keys[i] : "value");
        }
        for (int i = 0; i < 70; i++) {
            keys[i] = null;
        }
        System.gc();
        Thread.sleep(200);
        System.out.println(map.size() + " of " + keys.length);
    }
}

import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;

// jdks: 8 17
/** An entry of a WeakHashMap goes when its key does, unless its value holds the key. */
public class WeakCache {
    public static void main(String[] args) throws InterruptedException {
        Map<Object, Object> cache = new WeakHashMap<>();
        String kept = new String("kept");
        String dropped = new String("dropped");
        String circular = new String("circular");
        cache.put(kept, 1);
        cache.put(dropped, 2);
        cache.put(circular, Collections.singletonList(circular));
        cache.put("literal", 4);
        cache.put(null, 5);
        // Where the null key comes depends on an identity hash.
        System.out.println(cache.remove(null) + " " + cache);
        dropped = null;
        circular = null;
        System.gc();
        Thread.sleep(200);
        System.out.println(cache.size() + " " + cache + " " + cache.get(kept));
    }
}

import java.util.ArrayList;
import java.util.List;

/** Keeps interned keys until the heap is full. */
public class InternedKeys {
    public static void main(String[] args) {
        List<String> keys = new ArrayList<>();
        int count = 0;
        try {
            for (;; count++) {
                keys.add(("key" + count).intern());
            }
        } catch (OutOfMemoryError full) {
            keys = null;
            System.out.println(full);
            System.out.println(count);
        }
    }
}

import java.util.ConcurrentModificationException;
import java.util.HashMap;
import java.util.Map;

// jdks: 8 17
/** Memoizing with computeIfAbsent works on JDK 8, after a fashion, and throws on later ones. */
public class RecursiveMemo {
    static long fibonacci(int n, Map<Integer, Long> memo) {
        return n < 2 ? n : memo.computeIfAbsent(n, key -> fibonacci(n - 1, memo) + fibonacci(n - 2, memo));
    }

    public static void main(String[] args) {
        try {
            System.out.println(fibonacci(12, new HashMap<>()));
        } catch (ConcurrentModificationException e) {
            System.out.println(e);
        }
    }
}

/** Finds the largest Integer that boxing shares. */
public class IntegerCacheLimit {
    public static void main(String[] args) {
        int value = 0;
        while (Integer.valueOf(value + 1) == Integer.valueOf(value + 1)) value++;
        System.out.println("shared up to " + value);
    }
}

/** Which short methods end in the first compiler's plain code, and which go on to the second. */
public class ShortMethods {
    static int shared;
    int own;

    void empty() {}
    int add(int a, int b) { return a + b; }
    void set(int value) { own = value; }
    int under15(int a) { return a * a + a * 3 + own; }
    int over15(int a) { return a * a + a * 3 + a / 7 + shared * a + own * 2; }
    int branches(int a) { return a > 0 ? 1 : 2; }
    int calls(int a) { return add(a, 1); }
    Object allocates() { return new int[1]; }
    String casts(Object object) { return (String) object; }
    void stores(Object[] array) { array[0] = null; }

    public static void main(String[] args) {
        ShortMethods it = new ShortMethods();
        Object[] array = {null};
        for (int i = 1; i < 20_000; i++) {
            it.empty();
            it.set(i);
            it.under15(i);
            it.over15(i);
            it.branches(i);
            it.calls(i);
            it.allocates();
            it.casts("");
            it.stores(array);
        }
    }
}

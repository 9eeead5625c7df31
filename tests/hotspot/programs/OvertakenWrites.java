/** Each of two threads writes one field and reads the other. Both reading zero takes a write that came late. */
public class OvertakenWrites {
    static int a, b, x, y;
    static volatile int c, d;

    static boolean bothReadZero(Runnable one, Runnable other, int rounds) throws InterruptedException {
        for (int round = 0; round < rounds; round++) {
            a = b = c = d = 0;
            Thread[] threads = {new Thread(one), new Thread(other)};
            for (Thread thread : threads) thread.start();
            for (Thread thread : threads) thread.join();
            if (a + b + c + d != 2) throw new AssertionError("a write was lost");
            if (x == 0 && y == 0) return true;
        }
        return false;
    }

    public static void main(String[] args) throws InterruptedException {
        System.out.println("volatile: " + bothReadZero(() -> { c = 1; x = d; }, () -> { d = 1; y = c; }, 20_000));
        System.out.println("plain: " + bothReadZero(() -> { a = 1; x = b; }, () -> { b = 1; y = a; }, 5_000_000));
    }
}

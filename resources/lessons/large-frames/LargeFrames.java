/** The same stack, with small and with large frames. */
public class LargeFrames {
    static int depth;

    static void small() {
        depth++; // stop: small
        small();
    }

    static void large() {
        long a = 0, b = 0, c = 0, d = 0, e = 0;
        long f = 0, g = 0, h = 0, i = 0, j = 0;
        long k = 0, l = 0, m = 0, n = 0, o = 0;
        long p = 0, q = 0, r = 0, s = 0, t = 0;
        depth++; // stop: large
        large();
    }

    public static void main(String[] args) {
        try {
            small();
        } catch (StackOverflowError e) {
            System.out.println("small: " + depth);
        }
        depth = 0;
        try {
            large();
        } catch (StackOverflowError e) {
            System.out.println("large: " + depth);
        }
    }
}

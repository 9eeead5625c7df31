/** Two hundred billion empty turns end only if the compiler leaves them out. What is read, or throws, must stay. */
public class IdleLoops {
    static int idle(int value) {
        for (int turn = 0; turn < 1_000_000; turn++) {}
        return value + 1;
    }

    static int counted(int bound) {
        int turn = 0;
        for (; turn < bound; turn++) {}
        return turn;
    }

    static int wasteful(int value) {
        for (int turn = 0; turn < 100_000; turn++) {
            byte[] unused = new byte[10];
            long rest = turn % 3 + value;
        }
        return value - 1;
    }

    static long kept(int bound, int divisor) {
        long last = -1;
        for (int turn = 0; turn < bound; turn++) last = turn * 3L;
        try {
            for (int turn = 0; turn < bound; turn++) {
                int unused = 9 / (divisor - turn);
            }
        } catch (ArithmeticException thrown) {
            last += 1000;
        }
        return last;
    }

    public static void main(String[] args) {
        long sum = 0;
        for (int call = 0; call < 200_000; call++) sum += idle(call) + counted(call % 7);
        System.out.println(sum);
        for (int call = 0; call < 200_000; call++) sum += wasteful(call) + kept(call % 7, call % 5001);
        System.out.println(sum);
    }
}

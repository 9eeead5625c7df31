/** Loops that the second compiler reduces, each with a result that shows a lost, repeated or half-done turn. */
public class HotLoops {
    static final int TURNS = 1_500_000;

    static class Point {
        int x;
        long y;
        Point inner;

        Point(int x, long y) {
            this.x = x;
            this.y = y;
        }

        int sum() { return x + (int) y; }

        synchronized int locked() { return x; }
    }

    static class Mirrored extends Point {
        Mirrored(int x, long y) { super(x, y); }

        @Override
        int sum() { return -x; }
    }

    static int total;
    static double real;
    static volatile boolean stop;

    static String counting(int from, int to, int stride) {
        int i = from, twice = 0, last = -1;
        for (; i < to; i += stride) {
            twice -= 2;
            last = from;
        }
        return i + " " + twice + " " + last;
    }

    static String countingDown() {
        int i = 40_000_000, j = 0;
        while (i >= 7 && j <= 11_000_000) {
            i -= 3;
            j++;
        }
        return i + " " + j;
    }

    static String countingLongs() {
        int b = 0, j = 0;
        long i = -5, down = 3_000_000_000L;
        for (; i < 3_000_000_000L; i++) b--;
        while (down > 11) down -= 7;
        for (; j <= 900_000_000L; j += 2) b += 5;
        return i + " " + down + " " + j + " " + b;
    }

    static String overflowing() {
        int turns = 0, i = Integer.MAX_VALUE - 9_000_000;
        for (; i > 0; i += 3) turns++;
        return i + " " + turns;
    }

    static String swapping() {
        long a = 1, b = 2, c = 3;
        for (int i = 0; i < TURNS; i++) {
            long first = a;
            a = b;
            b = c;
            c = first * 31 + (b >>> 7) - i % 5;
        }
        return a + " " + b + " " + c;
    }

    static String replaced() {
        long sum = 0;
        for (int i = 0; i < TURNS; i++) {
            Point point = new Point(i, i * 3L);
            point.inner = new Point(1, 2);
            byte[] pair = {(byte) i, 5};
            pair[1] += 200;
            synchronized (point) {
                sum += point.sum() + point.inner.locked() + pair[0] * pair[1] + (point.inner.inner == null ? 1 : 0);
            }
        }
        return "" + sum;
    }

    static String aliased(Point one, Point other, int[] ints, int[] same) {
        for (int i = 0; i < TURNS; i++) {
            one.x += i;
            other.y += other.x;
            ints[i & 1023] += same[7] + 1;
        }
        return one.x + " " + other.y + " " + ints[7] + " " + same[8];
    }

    static String narrow() {
        byte[] bytes = new byte[5000];
        char[] chars = new char[64];
        short[] shorts = new short[64];
        double[] reals = new double[64];
        for (int i = 0; i < TURNS; i++) {
            bytes[i % 5000] += i;
            chars[i & 63] -= bytes[i % 5000];
            shorts[i & 63] += chars[5];
            reals[i & 63] += shorts[9] / 3f;
            real += Math.sqrt(i);
        }
        return bytes[77] + " " + (int) chars[3] + " " + shorts[2] + " " + (long) reals[1] + " " + (long) real;
    }

    static String failing(int kind) {
        int[] cells = new int[TURNS];
        Point[] points = new Point[TURNS / 1024 + 1];
        java.util.Arrays.fill(points, new Point(1, 1));
        points[900] = new Mirrored(5, 0);
        points[1200] = kind == 2 ? null : points[0];
        total = 0;
        int i = 0;
        try {
            for (;; i++) {
                total += 3;
                cells[5]++;
                int unused = 10 / (kind == 0 ? 1_000_000 - i : 1);
                total += points[i >> 10].sum();
                cells[i] = 1;
            }
        } catch (RuntimeException failure) {
            return failure.getClass().getSimpleName() + " " + i + " " + total + " " + cells[5];
        }
    }

    static String branching() {
        int sum = 0;
        for (int i = 0; i < TURNS; i++) {
            for (int j = 0; j < 3; j++) sum += j ^ i;
            switch (i / 400_000) {
                case 0: sum++; break;
                case 2: sum *= 3; break;
                default: sum -= 7;
            }
        }
        return "" + sum;
    }

    static boolean stoppedEarly() throws InterruptedException {
        Thread stopper = new Thread(() -> {
            try {
                Thread.sleep(20);
            } catch (InterruptedException unexpected) {
                return;
            }
            stop = true;
        });
        stopper.start();
        int i = 0;
        while (i < Integer.MAX_VALUE && !stop) i++;
        stopper.join();
        return i < Integer.MAX_VALUE;
    }

    public static void main(String[] args) throws InterruptedException {
        System.out.println(counting(0, Integer.MAX_VALUE, 1));
        System.out.println(counting(-2_000_000_000, 2_000_000_001, 7));
        System.out.println(countingDown());
        System.out.println(countingLongs());
        System.out.println(overflowing());
        System.out.println(swapping());
        System.out.println(replaced());
        Point point = new Point(1, 1);
        int[] ints = new int[1024];
        System.out.println(aliased(point, point, ints, ints));
        System.out.println(aliased(point, new Point(2, 2), ints, new int[9]));
        System.out.println(narrow());
        for (int kind = 0; kind < 3; kind++) System.out.println(failing(kind));
        System.out.println(branching());
        System.out.println(stoppedEarly());
    }
}

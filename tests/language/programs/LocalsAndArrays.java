// jdks: 8 17
/** Every load and store, of locals, fields and array elements, and the stack shuffles that assignments need. */
public class LocalsAndArrays {
    int count;
    long total;
    static double average;

    static int ints(int a, int b, int c, int d, int e) {
        a = b;
        b = c;
        c = d;
        d = e;
        e = a;
        return a + b + c + d + e;
    }

    static float floats(float a, float b, float c, float d, float e) {
        a = b;
        b = c;
        c = d;
        d = e;
        e = a;
        return a + b + c + d + e;
    }

    static String strings(String a, String b, String c, String d, String e) {
        a = b;
        b = c;
        c = d;
        d = e;
        e = a;
        return a + b + c + d + e;
    }

    static long longs(long a, long b, long c) {
        a = b;
        b = c;
        c = a;
        return a + b + c;
    }

    static long oddLongs(int pad, long a, long b) {
        a = b;
        b = a + pad;
        return a + b;
    }

    static double doubles(double a, double b, double c) {
        a = b;
        b = c;
        c = a;
        return a + b + c;
    }

    static double oddDoubles(int pad, double a, double b) {
        a = b;
        b = a + pad;
        return a + b;
    }

    static String name(int day) {
        switch (day) {
            case 1: return "one";
            case 2:
            case 3: return "few";
            case 4: return "four";
        }
        switch (day) {
            case -1000: return "far below";
            case 1000: return "far above";
            default: return null;
        }
    }

    static void fail(Runnable action) {
        try {
            action.run();
        } catch (RuntimeException e) {
            System.out.println(e);
        }
    }

    public static void main(String[] args) {
        System.out.println(ints(1, 2, 3, 4, 5) + " " + floats(1, 2, 3, 4, 5) + " " + strings("a", "b", "c", "d", "e"));
        System.out.println(
                longs(1, 2, 3) + " " + oddLongs(1, 2, 3) + " " + doubles(1, 2, 3) + " " + oddDoubles(1, 2, 3));
        boolean[] flags = {true, false};
        byte[] bytes = {(byte) 200};
        char[] chars = {'a'};
        short[] shorts = {-300};
        int[] ints = {1};
        long[] longs = {1L << 40};
        float[] floats = {1.5f};
        double[] doubles = {2.5};
        int[][][] cube = new int[2][3][];
        bytes[0] += 100;
        chars[0]++;
        shorts[0] *= 300;
        System.out.println(flags[0] + " " + bytes[0] + " " + chars[0] + " " + shorts[0] + " " + ints[0]++ + " "
                + longs[0]++ + " " + (floats[0] *= 2) + " " + (doubles[0] /= 2) + " " + cube[1].length + " "
                + cube[1][2]);
        LocalsAndArrays self = new LocalsAndArrays();
        System.out.println(self.count++ + " " + self.total++ + " " + (average += 0.5) + " " + self.count + self.total);
        longs(0, 0, 0);
        int step = -1;
        step += 1000;
        for (int day : new int[] {1, 3, 4, -1000, ++step, 7})
            System.out.println(name(day) == null ? "none" : name(day));
        Object text = "text";
        synchronized (text) {
            System.out.println(
                    (text instanceof String) + " " + (text != null) + " " + (text == self) + " " + (text != self));
        }
        fail(() -> System.out.println(ints[1]));
        fail(() -> ((Object[]) new String[1])[0] = 1);
        fail(() -> System.out.println(new long[ints[0] - 5].length));
        fail(() -> System.arraycopy(ints, 0, longs, 0, 1));
        fail(() -> System.arraycopy(ints, 1, ints, 0, 1));
        fail(() -> System.arraycopy(new Object[] {1}, 0, new String[1], 0, 1));
    }
}

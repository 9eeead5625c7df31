// jdks: 8
/** Every arithmetic, conversion and comparison instruction, on values that the compiler cannot fold. */
public class ArithmeticOpcodes {
    static void show(Object... values) {
        StringBuilder line = new StringBuilder();
        for (Object value : values) line.append(value).append(' ');
        System.out.println(line.toString().trim());
    }

    static void ints(int a, int b) {
        show(a + b, a - b, a * b, a / b, a % b, -a, a << b, a >> b, a >>> b, a & b, a | b, a ^ b);
        show((long) a, (float) a, (double) a, (byte) a, (int) (char) a, (short) a);
        show(a == b, a != b, a<b, a <= b, a> b, a >= b, a == 0, a != 0, a<0, a <= 0, a> 0, a >= 0);
    }

    static void longs(long a, long b) {
        int shift = (int) b;
        show(a + b, a - b, a * b, a / b, a % b, -a, a << shift, a >> shift, a >>> shift, a & b, a | b, a ^ b);
        show((int) a, (float) a > 0, (double) a > 1, a < b, a == b, a + 0L * b + 1L);
    }

    static void floats(float a, float b) {
        show(a + b, a - b, a * b, a / b, a % b, -a, (int) a, (long) a, (double) a, a<b, a> b, a * 2f + 1f - 0f);
    }

    static void doubles(double a, double b) {
        show(a + b, a - b, a * b, a / b, a % b, -a, (int) a, (long) a, (float) a, a<b, a> b, a * 1.0 + 0.0);
    }

    public static void main(String[] args) {
        ints(7, 2);
        ints(-70000, 33);
        ints(Integer.MIN_VALUE, -1);
        longs(1234567890123L, 65);
        longs(Long.MIN_VALUE, -1);
        floats(5.5f, -2f);
        floats(Float.NaN, 1f);
        floats(Float.POSITIVE_INFINITY, 0f);
        doubles(0.1, 0.2);
        doubles(-0.0, 0.0);
        doubles(-1e300, 7);
        try {
            longs(1, 0);
        } catch (ArithmeticException e) {
            System.out.println(e);
        }
    }
}

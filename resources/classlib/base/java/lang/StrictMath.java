package java.lang;

/** The same results as Math here, so a transcendental function's last bit may differ from the JDK's. */
public final class StrictMath {
    public static final double E = Math.E;
    public static final double PI = Math.PI;

    private StrictMath() {}

    public static double sin(double value) { return Math.sin(value); }

    public static double cos(double value) { return Math.cos(value); }

    public static double tan(double value) { return Math.tan(value); }

    public static double asin(double value) { return Math.asin(value); }

    public static double acos(double value) { return Math.acos(value); }

    public static double atan(double value) { return Math.atan(value); }

    public static double sinh(double value) { return Math.sinh(value); }

    public static double cosh(double value) { return Math.cosh(value); }

    public static double tanh(double value) { return Math.tanh(value); }

    public static double exp(double value) { return Math.exp(value); }

    public static double expm1(double value) { return Math.expm1(value); }

    public static double log(double value) { return Math.log(value); }

    public static double log10(double value) { return Math.log10(value); }

    public static double log1p(double value) { return Math.log1p(value); }

    public static double sqrt(double value) { return Math.sqrt(value); }

    public static double cbrt(double value) { return Math.cbrt(value); }

    public static double floor(double value) { return Math.floor(value); }

    public static double ceil(double value) { return Math.ceil(value); }

    public static double rint(double value) { return Math.rint(value); }

    public static double atan2(double y, double x) { return Math.atan2(y, x); }

    public static double pow(double base, double exponent) { return Math.pow(base, exponent); }

    public static double hypot(double x, double y) { return Math.hypot(x, y); }

    public static double IEEEremainder(double dividend, double divisor) {
        return Math.IEEEremainder(dividend, divisor);
    }

    public static double nextAfter(double start, double direction) { return Math.nextAfter(start, direction); }

    public static double scalb(double value, int exponent) { return Math.scalb(value, exponent); }

    public static double fma(double a, double b, double c) { return Math.fma(a, b, c); }

    public static int abs(int value) { return Math.abs(value); }

    public static int max(int a, int b) { return Math.max(a, b); }

    public static int min(int a, int b) { return Math.min(a, b); }

    public static int floorDiv(int a, int b) { return Math.floorDiv(a, b); }

    public static int floorMod(int a, int b) { return Math.floorMod(a, b); }

    public static long abs(long value) { return Math.abs(value); }

    public static long max(long a, long b) { return Math.max(a, b); }

    public static long min(long a, long b) { return Math.min(a, b); }

    public static long floorDiv(long a, long b) { return Math.floorDiv(a, b); }

    public static long floorMod(long a, long b) { return Math.floorMod(a, b); }

    public static long floorDiv(long a, int b) { return Math.floorDiv(a, b); }

    public static int floorMod(long a, int b) { return Math.floorMod(a, b); }

    public static int addExact(int a, int b) { return Math.addExact(a, b); }

    public static int subtractExact(int a, int b) { return Math.subtractExact(a, b); }

    public static int multiplyExact(int a, int b) { return Math.multiplyExact(a, b); }

    public static long addExact(long a, long b) { return Math.addExact(a, b); }

    public static long subtractExact(long a, long b) { return Math.subtractExact(a, b); }

    public static long multiplyExact(long a, int b) { return Math.multiplyExact(a, b); }

    public static long multiplyExact(long a, long b) { return Math.multiplyExact(a, b); }

    public static double abs(double value) { return Math.abs(value); }

    public static float abs(float value) { return Math.abs(value); }

    public static double max(double a, double b) { return Math.max(a, b); }

    public static double min(double a, double b) { return Math.min(a, b); }

    public static float max(float a, float b) { return Math.max(a, b); }

    public static float min(float a, float b) { return Math.min(a, b); }

    public static long round(double value) { return Math.round(value); }

    public static int round(float value) { return Math.round(value); }

    public static double signum(double value) { return Math.signum(value); }

    public static float signum(float value) { return Math.signum(value); }

    public static double toRadians(double degrees) { return Math.toRadians(degrees); }

    public static double toDegrees(double radians) { return Math.toDegrees(radians); }

    public static double random() { return Math.random(); }

    public static double copySign(double magnitude, double sign) {
        return Math.copySign(magnitude, sign != sign ? 1 : sign);
    }

    public static int getExponent(double value) { return Math.getExponent(value); }

    public static double nextUp(double value) { return Math.nextUp(value); }

    public static double nextDown(double value) { return Math.nextDown(value); }

    public static double ulp(double value) { return Math.ulp(value); }

    public static float copySign(float magnitude, float sign) {
        return Math.copySign(magnitude, sign != sign ? 1 : sign);
    }

    public static int getExponent(float value) { return Math.getExponent(value); }

    public static float nextUp(float value) { return Math.nextUp(value); }

    public static float nextDown(float value) { return Math.nextDown(value); }

    public static float ulp(float value) { return Math.ulp(value); }

    public static float nextAfter(float start, double direction) { return Math.nextAfter(start, direction); }

    public static float scalb(float value, int exponent) { return Math.scalb(value, exponent); }

    public static int toIntExact(long value) { return Math.toIntExact(value); }
}

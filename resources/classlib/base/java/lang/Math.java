package java.lang;

import java.util.Random;

/** Arithmetic beyond the operators. */
public final class Math {
    public static final double E = 2.718281828459045;
    public static final double PI = 3.141592653589793;
    public static final double TAU = 2 * PI;

    private Math() {}

    public static native double sin(double value);
    public static native double cos(double value);
    public static native double tan(double value);
    public static native double asin(double value);
    public static native double acos(double value);
    public static native double atan(double value);
    public static native double sinh(double value);
    public static native double cosh(double value);
    public static native double tanh(double value);
    public static native double exp(double value);
    public static native double expm1(double value);
    public static native double log(double value);
    public static native double log10(double value);
    public static native double log1p(double value);
    public static native double sqrt(double value);
    public static native double cbrt(double value);
    public static native double floor(double value);
    public static native double ceil(double value);
    public static native double rint(double value);
    public static native double atan2(double y, double x);
    public static native double pow(double base, double exponent);
    public static native double hypot(double x, double y);
    public static native double IEEEremainder(double dividend, double divisor);
    public static native double nextAfter(double start, double direction);
    public static native double scalb(double value, int exponent);
    public static native double fma(double a, double b, double c);

    public static int abs(int value) { return value < 0 ? -value : value; }

    public static int max(int a, int b) { return a > b ? a : b; }

    public static int min(int a, int b) { return a < b ? a : b; }

    public static int floorDiv(int a, int b) { return a / b - (a % b != 0 && (a < 0) != (b < 0) ? 1 : 0); }

    public static int floorMod(int a, int b) { return a - floorDiv(a, b) * b; }

    public static int ceilDiv(int a, int b) { return floorDiv(a, b) + (a % b != 0 ? 1 : 0); }

    public static int incrementExact(int value) { return addExact(value, 1); }

    public static int decrementExact(int value) { return subtractExact(value, 1); }

    public static int negateExact(int value) { return subtractExact(0, value); }

    public static int absExact(int value) { return value < 0 ? negateExact(value) : value; }

    public static long abs(long value) { return value < 0 ? -value : value; }

    public static long max(long a, long b) { return a > b ? a : b; }

    public static long min(long a, long b) { return a < b ? a : b; }

    public static long floorDiv(long a, long b) { return a / b - (a % b != 0 && (a < 0) != (b < 0) ? 1 : 0); }

    public static long floorMod(long a, long b) { return a - floorDiv(a, b) * b; }

    public static long ceilDiv(long a, long b) { return floorDiv(a, b) + (a % b != 0 ? 1 : 0); }

    public static long incrementExact(long value) { return addExact(value, 1); }

    public static long decrementExact(long value) { return subtractExact(value, 1); }

    public static long negateExact(long value) { return subtractExact(0, value); }

    public static long absExact(long value) { return value < 0 ? negateExact(value) : value; }

    public static long floorDiv(long a, int b) { return floorDiv(a, (long) b); }

    public static int floorMod(long a, int b) { return (int) floorMod(a, (long) b); }

    public static int ceilMod(int a, int b) { return a - ceilDiv(a, b) * b; }

    public static float clamp(float value, float min, float max) { return (float) clamp((double) value, min, max); }

    public static int toIntExact(long value) {
        if (value != (int) value) throw new ArithmeticException("integer overflow");
        return (int) value;
    }

    public static int addExact(int a, int b) { return toIntExact((long) a + b); }

    public static int subtractExact(int a, int b) { return toIntExact((long) a - b); }

    public static int multiplyExact(int a, int b) { return toIntExact((long) a * b); }

    public static long addExact(long a, long b) { return exact(a + b, (a + b < a) == (b < 0)); }

    public static long subtractExact(long a, long b) { return exact(a - b, (a - b > a) == (b < 0)); }

    public static long multiplyExact(long a, int b) { return multiplyExact(a, (long) b); }

    public static long multiplyExact(long a, long b) { return exact(a * b, multiplyHigh(a, b) == (a * b) >> 63); }

    private static long exact(long result, boolean fits) {
        if (!fits) throw new ArithmeticException("long overflow");
        return result;
    }

    public static native long multiplyHigh(long a, long b);

    public static int clamp(long value, int min, int max) { return (int) clamp(value, (long) min, (long) max); }

    public static long clamp(long value, long min, long max) {
        if (min > max) throw new IllegalArgumentException(min + " > " + max);
        return min(max, max(value, min));
    }

    public static double clamp(double value, double min, double max) {
        if (!(min <= max)) throw new IllegalArgumentException(min + " > " + max);
        return min(max, max(value, min));
    }

    public static double abs(double value) { return value > 0 ? value : 0.0 - value; }

    public static float abs(float value) { return value > 0 ? value : 0.0f - value; }

    /** NaN if either is, and 0.0 counts as more than -0.0. */
    public static double max(double a, double b) { return a > b ? a : a < b ? b : a == b && a != 0 ? a : a + b; }

    public static double min(double a, double b) { return -max(-a, -b); }

    public static float max(float a, float b) { return (float) max((double) a, (double) b); }

    public static float min(float a, float b) { return (float) min((double) a, (double) b); }

    /** A half rounds up. */
    public static long round(double value) {
        double below = floor(value);
        return (long) (value - below >= 0.5 ? below + 1 : below);
    }

    public static int round(float value) { return (int) (double) round((double) value); }

    public static double signum(double value) { return value > 0 ? 1 : value < 0 ? -1 : value; }

    public static float signum(float value) { return (float) signum((double) value); }

    public static double copySign(double magnitude, double sign) {
        return Double.doubleToRawLongBits(sign) < 0 ? -abs(magnitude) : abs(magnitude);
    }

    public static float copySign(float magnitude, float sign) {
        return (float) copySign((double) magnitude, (double) sign);
    }

    public static double toRadians(double degrees) { return degrees * (PI / 180); }

    public static double toDegrees(double radians) { return radians * (180 / PI); }

    public static int getExponent(double value) {
        return (int) (Double.doubleToRawLongBits(value) >>> 52 & 0x7FF) - Double.MAX_EXPONENT;
    }

    public static int getExponent(float value) {
        return (Float.floatToRawIntBits(value) >>> 23 & 0xFF) - Float.MAX_EXPONENT;
    }

    public static double nextUp(double value) { return nextAfter(value, Double.POSITIVE_INFINITY); }

    public static double nextDown(double value) { return -nextUp(-value); }

    public static float nextUp(float value) {
        if (!(value < Float.POSITIVE_INFINITY)) return value;
        return value == 0 ? Float.MIN_VALUE
                          : Float.intBitsToFloat(Float.floatToRawIntBits(value) + (value > 0 ? 1 : -1));
    }

    public static float nextDown(float value) { return -nextUp(-value); }

    public static float nextAfter(float start, double direction) {
        if (start == direction || direction != direction) return (float) direction;
        return start < direction ? nextUp(start) : nextDown(start);
    }

    public static double ulp(double value) {
        return Double.isFinite(value) ? max(Double.MIN_VALUE, scalb(1.0, getExponent(value) - 52)) : abs(value);
    }

    public static float ulp(float value) {
        return Float.isFinite(value) ? max(Float.MIN_VALUE, (float) scalb(1.0, getExponent(value) - 23)) : abs(value);
    }

    public static double random() { return Generator.SHARED.nextDouble(); }

    private static final class Generator { static final Random SHARED = new Random(); }

    public static float scalb(float value, int power) { return (float) scalb((double) value, power); }
}

package java.math;

import java.util.Arrays;

/** School arithmetic on numbers in base 2^32. The least significant digit comes first, and the last is never zero. */
final class Magnitudes {
    static final long DIGIT = 0xFFFFFFFFL;

    private Magnitudes() {}

    static int[] trimmed(int[] digits) {
        int length = digits.length;
        while (length > 0 && digits[length - 1] == 0) length--;
        return length == digits.length ? digits : Arrays.copyOf(digits, length);
    }

    static long digit(int[] number, int place) { return place < number.length ? number[place] & DIGIT : 0; }

    static int bitLength(int[] number) {
        return number.length == 0 ? 0 : 32 * number.length - Integer.numberOfLeadingZeros(number[number.length - 1]);
    }

    static int compare(int[] a, int[] b) {
        if (a.length != b.length) return a.length < b.length ? -1 : 1;
        for (int i = a.length - 1; i >= 0; i--) {
            if (a[i] != b[i]) return digit(a, i) < digit(b, i) ? -1 : 1;
        }
        return 0;
    }

    /** Gives a + b if the sign is 1, or a - b if it is -1. The first must not be the smaller. */
    static int[] add(int[] a, int[] b, int sign) {
        int[] sum = new int[a.length];
        long carry = 0;
        for (int i = 0; i < a.length; i++) {
            carry += (a[i] & DIGIT) + (i < b.length ? sign * (b[i] & DIGIT) : 0);
            sum[i] = (int) carry;
            carry >>= 32;
        }
        if (carry == 0) return trimmed(sum);
        sum = Arrays.copyOf(sum, a.length + 1);
        sum[a.length] = 1;
        return sum;
    }

    static int[] multiply(int[] a, int[] b) {
        if (a.length > b.length) return multiply(b, a);
        int[] product = new int[a.length + b.length];
        for (int i = 0; i < a.length; i++) {
            long factor = a[i] & DIGIT;
            long carry = 0;
            for (int j = 0; j < b.length; j++) {
                carry += factor * (b[j] & DIGIT) + (product[i + j] & DIGIT);
                product[i + j] = (int) carry;
                carry >>>= 32;
            }
            product[i + b.length] = (int) carry;
        }
        return trimmed(product);
    }

    static int[] shiftLeft(int[] number, int bits) {
        int places = bits / 32;
        int[] shifted = new int[number.length + places + 1];
        for (int i = 0; i < number.length; i++) {
            long wide = digit(number, i) << (bits % 32);
            shifted[i + places] |= (int) wide;
            shifted[i + places + 1] = (int) (wide >>> 32);
        }
        return trimmed(shifted);
    }

    static int[] shiftRight(int[] number, int bits) {
        int places = bits / 32;
        int[] shifted = new int[Math.max(0, number.length - places)];
        for (int i = 0; i < shifted.length; i++)
            shifted[i] = (int) ((digit(number, i + places + 1) << 32 | digit(number, i + places)) >>> (bits % 32));
        return trimmed(shifted);
    }

    /** Divides the first length digits in place by a positive int, and gives the remainder. */
    static int divideInPlace(int[] number, int length, int divisor) {
        long rest = 0;
        for (int i = length - 1; i >= 0; i--) {
            rest = rest << 32 | (number[i] & DIGIT);
            number[i] = (int) (rest / divisor);
            rest %= divisor;
        }
        return (int) rest;
    }

    /** Long division, giving the quotient and the remainder. */
    static int[][] divide(int[] dividend, int[] divisor) {
        if (compare(dividend, divisor) < 0) return new int[][] {new int[0], dividend};
        // Once the divisor's top bit is set, a quotient digit guessed from the leading digits is at most two too large.
        int shift = Integer.numberOfLeadingZeros(divisor[divisor.length - 1]);
        int[] scaled = shiftLeft(divisor, shift);
        int[] rest = Arrays.copyOf(shiftLeft(dividend, shift), dividend.length + 1);
        int[] quotient = new int[rest.length - scaled.length];
        for (int place = quotient.length - 1; place >= 0; place--) {
            int top = place + scaled.length;
            long guess = Math.min(
                    unsignedQuotient(digit(rest, top) << 32 | digit(rest, top - 1), digit(scaled, scaled.length - 1)),
                    DIGIT);
            long overdrawn = subtractMultiple(rest, place, scaled, guess);
            for (; overdrawn < 0; guess--) overdrawn += addBack(rest, place, scaled);
            rest[top] = 0;
            quotient[place] = (int) guess;
        }
        return new int[][] {trimmed(quotient), shiftRight(rest, shift)};
    }

    private static long unsignedQuotient(long dividend, long divisor) {
        long quotient = ((dividend >>> 1) / divisor) << 1;
        return dividend - quotient * divisor >= divisor ? quotient + 1 : quotient;
    }

    /** Gives what is left in the top digit, which is negative if the multiple was too large. */
    private static long subtractMultiple(int[] rest, int place, int[] divisor, long factor) {
        long borrow = 0;
        for (int i = 0; i < divisor.length; i++) {
            long taken = factor * (divisor[i] & DIGIT) + borrow;
            long left = (rest[place + i] & DIGIT) - (taken & DIGIT);
            rest[place + i] = (int) left;
            borrow = (taken >>> 32) - (left >> 32);
        }
        return digit(rest, place + divisor.length) - borrow;
    }

    private static long addBack(int[] rest, int place, int[] divisor) {
        long carry = 0;
        for (int i = 0; i < divisor.length; i++) {
            carry += digit(rest, place + i) + digit(divisor, i);
            rest[place + i] = (int) carry;
            carry >>>= 32;
        }
        return carry;
    }
}

package jvmlab.security;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** MD5, as RFC 1321 defines it. */
public final class Md5 extends BlockDigest {
    private static final int[][] SHIFTS = {{7, 12, 17, 22}, {5, 9, 14, 20}, {4, 11, 16, 23}, {6, 10, 15, 21}};
    private static final int[] SINES = new int[64];

    static {
        for (int i = 0; i < SINES.length; i++) SINES[i] = (int) (long) (Math.abs(Math.sin(i + 1)) * 0x1p32);
    }

    public Md5() { super("MD5", ByteOrder.LITTLE_ENDIAN, 0x67452301, 0xEFCDAB89, 0x98BADCFE, 0x10325476); }

    @Override
    int[] mix(int[] state, ByteBuffer block) {
        int a = state[0], b = state[1], c = state[2], d = state[3];
        for (int i = 0; i < SINES.length; i++) {
            int round = i / 16;
            int blend = round == 0 ? b & c | ~b & d
                    : round == 1   ? b & d | c & ~d
                    : round == 2   ? b ^ c ^ d
                                   : c ^ (b | ~d);
            int word = (round == 0 ? i : round == 1 ? 5 * i + 1 : round == 2 ? 3 * i + 5 : 7 * i) % 16;
            int sum = a + blend + SINES[i] + block.getInt(word * Integer.BYTES);
            a = d;
            d = c;
            c = b;
            b += Integer.rotateLeft(sum, SHIFTS[round][i % 4]);
        }
        return new int[] {a, b, c, d};
    }
}

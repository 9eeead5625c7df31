package jvmlab.security;

import static java.lang.Integer.rotateRight;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** SHA-256, as FIPS 180 defines it. Its constants are the fractions of the roots of the first primes. */
public final class Sha256 extends BlockDigest {
    private static final int[] SQUARE_ROOTS = new int[8];
    private static final int[] CUBE_ROOTS = new int[64];

    static {
        for (int number = 2, found = 0; found < CUBE_ROOTS.length; number++) {
            int divisor = 2;
            while (number % divisor != 0) divisor++;
            if (divisor < number) continue;
            if (found < SQUARE_ROOTS.length) SQUARE_ROOTS[found] = (int) (long) (Math.sqrt(number) * 0x1p32);
            CUBE_ROOTS[found++] = (int) (long) (Math.cbrt(number) * 0x1p32);
        }
    }

    private final int[] words = new int[CUBE_ROOTS.length];

    public Sha256() { super("SHA-256", ByteOrder.BIG_ENDIAN, SQUARE_ROOTS); }

    private int scheduled(int index) {
        int far = words[index - 15];
        int near = words[index - 2];
        return words[index - 16] + (rotateRight(far, 7) ^ rotateRight(far, 18) ^ far >>> 3) + words[index - 7]
                + (rotateRight(near, 17) ^ rotateRight(near, 19) ^ near >>> 10);
    }

    @Override
    int[] mix(int[] state, ByteBuffer block) {
        int[] work = state.clone();
        for (int i = 0; i < words.length; i++) {
            words[i] = i < 16 ? block.getInt() : scheduled(i);
            int a = work[0];
            int e = work[4];
            int choice = e & work[5] ^ ~e & work[6];
            int majority = a & work[1] ^ a & work[2] ^ work[1] & work[2];
            int sum = work[7] + (rotateRight(e, 6) ^ rotateRight(e, 11) ^ rotateRight(e, 25)) + choice + CUBE_ROOTS[i]
                    + words[i];
            System.arraycopy(work, 0, work, 1, work.length - 1);
            work[4] += sum;
            work[0] = sum + (rotateRight(a, 2) ^ rotateRight(a, 13) ^ rotateRight(a, 22)) + majority;
        }
        return work;
    }
}

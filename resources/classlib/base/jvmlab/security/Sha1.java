package jvmlab.security;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** SHA-1, as FIPS 180 defines it. */
public final class Sha1 extends BlockDigest {
    private static final int[] ROUND_CONSTANTS = {0x5A827999, 0x6ED9EBA1, 0x8F1BBCDC, 0xCA62C1D6};

    private final int[] words = new int[80];

    public Sha1() { super("SHA-1", ByteOrder.BIG_ENDIAN, 0x67452301, 0xEFCDAB89, 0x98BADCFE, 0x10325476, 0xC3D2E1F0); }

    @Override
    int[] mix(int[] state, ByteBuffer block) {
        int a = state[0], b = state[1], c = state[2], d = state[3], e = state[4];
        for (int i = 0; i < words.length; i++) {
            words[i] = i < 16 ? block.getInt()
                              : Integer.rotateLeft(words[i - 3] ^ words[i - 8] ^ words[i - 14] ^ words[i - 16], 1);
            int round = i / 20;
            int blend = round == 0 ? b & c | ~b & d : round == 2 ? b & c | b & d | c & d : b ^ c ^ d;
            int sum = Integer.rotateLeft(a, 5) + blend + e + ROUND_CONSTANTS[round] + words[i];
            e = d;
            d = c;
            c = Integer.rotateLeft(b, 30);
            b = a;
            a = sum;
        }
        return new int[] {a, b, c, d, e};
    }
}

package jvmlab.security;

/** DES, as FIPS 46-3 defines it. A key of 24 bytes gives triple DES. In the tables, the highest bit is 1. */
public final class Des implements BlockCipher {
    static final int BLOCK = 8;

    private static final int ROUNDS = 16;
    private static final byte[] KEY_BITS = {57, 49, 41, 33, 25, 17, 9, 1, 58, 50, 42, 34, 26, 18, 10, 2, 59, 51, 43, 35,
        27, 19, 11, 3, 60, 52, 44, 36, 63, 55, 47, 39, 31, 23, 15, 7, 62, 54, 46, 38, 30, 22, 14, 6, 61, 53, 45, 37, 29,
        21, 13, 5, 28, 20, 12, 4};
    private static final byte[] ROUND_KEY_BITS = {14, 17, 11, 24, 1, 5, 3, 28, 15, 6, 21, 10, 23, 19, 12, 4, 26, 8, 16,
        7, 27, 20, 13, 2, 41, 52, 31, 37, 47, 55, 30, 40, 51, 45, 33, 48, 44, 49, 39, 56, 34, 53, 46, 42, 50, 36, 29,
        32};
    private static final byte[] AFTER_BOXES = {16, 7, 20, 21, 29, 12, 28, 17, 1, 15, 23, 26, 5, 18, 31, 10, 2, 8, 24,
        14, 32, 27, 3, 9, 19, 13, 30, 6, 22, 11, 4, 25};
    /** A line for each S-box, a number for each of its rows, and a digit for each column. */
    private static final long[] BOXES = {
        0xE4D12FB83A6C5907L, 0x0F74E2D1A6CB9538L, 0x41E8D62BFC973A50L, 0xFC8249175B3EA06DL,
        0xF18E6B34972DC05AL, 0x3D47F28EC01A69B5L, 0x0E7BA4D158C6932FL, 0xD8A13F42B67C05E9L,
        0xA09E63F51DC7B428L, 0xD709346A285ECBF1L, 0xD6498F30B12C5AE7L, 0x1AD069874FE3B52CL,
        0x7DE3069A1285BC4FL, 0xD8B56F03472C1AE9L, 0xA690CB7DF13E5284L, 0x3F06A1D8945BC72EL,
        0x2C417AB6853FD0E9L, 0xEB2C47D150FA3986L, 0x421BAD78F9C5630EL, 0xB8C71E2D6F09A453L,
        0xC1AF92680D34E75BL, 0xAF427C9561DE0B38L, 0x9EF528C3704A1DB6L, 0x432C95FABE17608DL,
        0x4B2EF08D3C975A61L, 0xD0B7491AE35C2F86L, 0x14BDC37EAF680592L, 0x6BD814A7950FE23CL,
        0xD2846FB1A93E50C7L, 0x1FD8A374C56B0E92L, 0x7B419CE206ADF358L, 0x21E74A8DFC90356BL,
    };
    private static final byte[] INITIAL = new byte[64];
    private static final byte[] FINAL = new byte[64];
    /** For each S-box and each six bits, its output after the permutation. */
    private static final int[] OUTPUTS = new int[8 * 64];

    static {
        for (int i = 0; i < INITIAL.length; i++) {
            INITIAL[i] = (byte) ((i < 32 ? 58 : 49) + i / 8 * 2 - i % 8 * 8);
            FINAL[INITIAL[i] - 1] = (byte) (i + 1);
        }
        for (int i = 0; i < OUTPUTS.length; i++) {
            int box = i / 64;
            long digit = BOXES[4 * box + (i >> 4 & 2 | i & 1)] >>> 60 - 4 * (i >> 1 & 15) & 15;
            OUTPUTS[i] = (int) pick(digit << 28 - 4 * box, 32, AFTER_BOXES);
        }
    }

    private final long[] roundKeys;

    Des(byte[] key) {
        roundKeys = new long[key.length / BLOCK * ROUNDS];
        long halves = 0;
        for (int i = 0; i < roundKeys.length; i++) {
            int round = i % ROUNDS;
            if (round == 0) halves = pick(read(key, i / ROUNDS * BLOCK), 64, KEY_BITS);
            halves = rotateHalves(round < 2 || round == 8 || round == 15 ? halves : rotateHalves(halves));
            // Triple DES decrypts with its second key.
            roundKeys[i / ROUNDS == 1 ? 2 * ROUNDS - 1 - round : i] = pick(halves, 56, ROUND_KEY_BITS);
        }
    }

    /** Sets the lowest bit of each byte, which the cipher ignores, so that the byte has an odd number of ones. */
    public static byte[] withParity(byte[] key) {
        for (int i = 0; i < key.length; i++) key[i] ^= ~Integer.bitCount(key[i] & 0xFF) & 1;
        return key;
    }

    private static long rotateHalves(long halves) {
        long lowestBits = 1L << 28 | 1;
        return halves << 1 & (1L << 56) - 1 & ~lowestBits | halves >>> 27 & lowestBits;
    }

    private static long pick(long bits, int width, byte[] places) {
        long picked = 0;
        for (byte place : places) picked = picked << 1 | bits >>> width - place & 1;
        return picked;
    }

    private static long read(byte[] bytes, int offset) {
        long bits = 0;
        for (int i = 0; i < BLOCK; i++) bits = bits << 8 | bytes[offset + i] & 0xFF;
        return bits;
    }

    public void encrypt(byte[] block) { run(block, true); }

    public void decrypt(byte[] block) { run(block, false); }

    private void run(byte[] block, boolean forwards) {
        long bits = pick(read(block, 0), 64, INITIAL);
        for (int i = 0; i < roundKeys.length; i++) {
            long key = roundKeys[forwards ? i : roundKeys.length - 1 - i];
            for (int box = 0; box < 8; box++) {
                long input = Integer.rotateLeft((int) bits, 5 + 4 * box) ^ key >>> 42 - 6 * box;
                bits ^= (long) OUTPUTS[64 * box + (int) (input & 63)] << 32;
            }
            if (i % ROUNDS < ROUNDS - 1) bits = Long.rotateLeft(bits, 32);
        }
        bits = pick(bits, 64, FINAL);
        for (int i = 0; i < BLOCK; i++) block[i] = (byte) (bits >>> 56 - 8 * i);
    }
}

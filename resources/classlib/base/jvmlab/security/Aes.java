package jvmlab.security;

import java.util.Arrays;

/** AES, as FIPS 197 defines it. A block's bytes are the columns of its state, one after another. */
final class Aes implements BlockCipher {
    static final int BLOCK = 16;

    private static final byte[] BOX = new byte[256];
    private static final byte[] INVERSE_BOX = new byte[256];

    static {
        // The powers of 3 are all the field's elements but zero, so they give each one's inverse.
        int[] powers = new int[255];
        for (int i = 0, power = 1; i < powers.length; i++, power ^= twice(power)) powers[i] = power;
        BOX[0] = 0x63;
        for (int i = 0; i < powers.length; i++) {
            int inverse = powers[(255 - i) % 255];
            int smeared = inverse ^ inverse << 1 ^ inverse << 2 ^ inverse << 3 ^ inverse << 4;
            BOX[powers[i]] = (byte) (smeared ^ smeared >> 8 ^ 0x63);
        }
        for (int i = 0; i < BOX.length; i++) INVERSE_BOX[BOX[i] & 0xFF] = (byte) i;
    }

    private final int rounds;
    private final byte[] roundKeys;
    private final byte[] scratch = new byte[BLOCK];

    Aes(byte[] key) {
        rounds = key.length / 4 + 6;
        roundKeys = Arrays.copyOf(key, BLOCK * (rounds + 1));
        int constant = 1;
        for (int at = key.length; at < roundKeys.length; at += 4) {
            boolean rotates = at % key.length == 0;
            boolean substitutes = rotates || key.length == 32 && at % BLOCK == 0;
            for (int i = 0; i < 4; i++) {
                byte last = roundKeys[at - 4 + (rotates ? (i + 1) % 4 : i)];
                roundKeys[at + i] = (byte) (roundKeys[at + i - key.length] ^ (substitutes ? BOX[last & 0xFF] : last));
            }
            if (rotates) {
                roundKeys[at] ^= constant;
                constant = twice(constant);
            }
        }
    }

    private static int twice(int value) { return (value << 1 ^ ((value & 0x80) == 0 ? 0 : 0x1B)) & 0xFF; }

    public void encrypt(byte[] block) {
        addKey(block, 0);
        for (int round = 1; round <= rounds; round++) {
            substituteAndShift(block, BOX, 5);
            if (round < rounds) mixColumns(block);
            addKey(block, round);
        }
    }

    public void decrypt(byte[] block) {
        for (int round = rounds; round >= 1; round--) {
            addKey(block, round);
            // Mixing four times changes nothing, so three times undo one.
            for (int i = 0; i < 3 && round < rounds; i++) mixColumns(block);
            substituteAndShift(block, INVERSE_BOX, 13);
        }
        addKey(block, 0);
    }

    private void addKey(byte[] block, int round) {
        for (int i = 0; i < BLOCK; i++) block[i] ^= roundKeys[BLOCK * round + i];
    }

    /** Taking every fifth byte shifts the rows left, and every thirteenth shifts them back. */
    private void substituteAndShift(byte[] block, byte[] box, int stride) {
        for (int i = 0; i < BLOCK; i++) scratch[i] = box[block[i * stride % BLOCK] & 0xFF];
        System.arraycopy(scratch, 0, block, 0, BLOCK);
    }

    private static void mixColumns(byte[] block) {
        for (int at = 0; at < BLOCK; at += 4) {
            int first = block[at];
            int sum = first ^ block[at + 1] ^ block[at + 2] ^ block[at + 3];
            for (int i = at; i < at + 4; i++) block[i] ^= sum ^ twice(block[i] ^ (i < at + 3 ? block[i + 1] : first));
        }
    }
}

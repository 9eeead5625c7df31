package java.util.zip;

/** The cyclic redundancy check of ZIP, PNG and Ethernet. */
public class CRC32 implements Checksum {
    private static final int REVERSED_POLYNOMIAL = 0xEDB88320;
    private static final int[] REMAINDERS = new int[256];

    static {
        for (int value = 0; value < REMAINDERS.length; value++) {
            int rest = value;
            for (int bit = 0; bit < Byte.SIZE; bit++) rest = rest >>> 1 ^ (rest & 1) * REVERSED_POLYNOMIAL;
            REMAINDERS[value] = rest;
        }
    }

    private int remainder = -1;

    public void update(int value) { remainder = remainder >>> Byte.SIZE ^ REMAINDERS[(remainder ^ value) & 0xFF]; }

    public void update(byte[] bytes, int offset, int count) {
        if (offset < 0 || count < 0 || offset > bytes.length - count) throw new ArrayIndexOutOfBoundsException();
        for (int i = 0; i < count; i++) update(bytes[offset + i]);
    }

    public long getValue() { return Integer.toUnsignedLong(~remainder); }

    public void reset() { remainder = -1; }
}

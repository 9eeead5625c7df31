package java.util;

import java.io.Serializable;
import java.util.stream.IntStream;

/** A set of small numbers, one bit for each, in an array of longs that grows as needed. */
public class BitSet implements Cloneable, Serializable {
    private long[] words;

    public BitSet() { this(Long.SIZE); }

    public BitSet(int bits) {
        if (bits < 0) throw new NegativeArraySizeException("nbits < 0: " + bits);
        words = new long[(int) ((bits + 63L) / Long.SIZE)];
    }

    public static BitSet valueOf(long[] words) {
        BitSet set = new BitSet(0);
        set.words = words.clone();
        return set;
    }

    public long[] toLongArray() { return Arrays.copyOf(words, (length() + 63) / Long.SIZE); }

    public static BitSet valueOf(byte[] bytes) {
        BitSet set = new BitSet(Byte.SIZE * bytes.length);
        for (int i = 0; i < bytes.length; i++) set.words[i / Long.BYTES] |= (bytes[i] & 0xFFL) << Byte.SIZE * i;
        return set;
    }

    public byte[] toByteArray() {
        byte[] bytes = new byte[(length() + 7) / Byte.SIZE];
        for (int i = 0; i < bytes.length; i++) bytes[i] = (byte) (words[i / Long.BYTES] >> Byte.SIZE * i);
        return bytes;
    }

    private static int wordOf(int index) {
        if (index < 0) throw new IndexOutOfBoundsException("bitIndex < 0: " + index);
        return index / Long.SIZE;
    }

    private long word(int number) { return number < words.length ? words[number] : 0; }

    private void reserve(int count) {
        if (count > words.length) words = Arrays.copyOf(words, Math.max(count, 2 * words.length));
    }

    public boolean get(int index) { return (word(wordOf(index)) & (1L << index)) != 0; }

    public void flip(int index) {
        int number = wordOf(index);
        reserve(number + 1);
        words[number] ^= 1L << index;
    }

    public void set(int index, boolean value) {
        if (get(index) != value) flip(index);
    }

    public void set(int index) { set(index, true); }

    public void clear(int index) { set(index, false); }

    private static void checkRange(int from, int to) {
        if (from > to) throw new IndexOutOfBoundsException("fromIndex: " + from + " > toIndex: " + to);
    }

    public void flip(int from, int to) {
        checkRange(from, to);
        for (int i = from; i < to; i++) flip(i);
    }

    public void set(int from, int to, boolean value) {
        checkRange(from, to);
        for (int i = from; i < to; i++) set(i, value);
    }

    public void set(int from, int to) { set(from, to, true); }

    public void clear(int from, int to) { set(from, to, false); }

    public void clear() { Arrays.fill(words, 0); }

    public BitSet get(int from, int to) {
        checkRange(from, to);
        BitSet part = new BitSet(to - from);
        for (int i = from; i < to; i++) part.set(i - from, get(i));
        return part;
    }

    public int nextSetBit(int from) { return next(from, 0); }

    public int nextClearBit(int from) { return next(from, -1); }

    private int next(int from, long inversion) {
        int number = wordOf(from);
        long bits = (word(number) ^ inversion) & (-1L << from);
        while (bits == 0 && number < words.length) bits = word(++number) ^ inversion;
        return bits == 0 ? -1 : number * Long.SIZE + Long.numberOfTrailingZeros(bits);
    }

    public int previousSetBit(int from) {
        int index = Math.min(from, length() - 1);
        while (index >= 0 && !get(index)) index--;
        return index;
    }

    public int previousClearBit(int from) {
        int index = from;
        while (index >= 0 && get(index)) index--;
        return index;
    }

    public int length() {
        int count = words.length;
        while (count > 0 && words[count - 1] == 0) count--;
        return count == 0 ? 0 : count * Long.SIZE - Long.numberOfLeadingZeros(words[count - 1]);
    }

    public int size() { return words.length * Long.SIZE; }

    public boolean isEmpty() { return length() == 0; }

    public int cardinality() {
        int count = 0;
        for (long word : words) count += Long.bitCount(word);
        return count;
    }

    public boolean intersects(BitSet other) {
        for (int i = 0; i < words.length; i++) {
            if ((words[i] & other.word(i)) != 0) return true;
        }
        return false;
    }

    public void and(BitSet other) {
        for (int i = 0; i < words.length; i++) words[i] &= other.word(i);
    }

    public void andNot(BitSet other) {
        for (int i = 0; i < words.length; i++) words[i] &= ~other.word(i);
    }

    public void or(BitSet other) {
        reserve(other.words.length);
        for (int i = 0; i < words.length; i++) words[i] |= other.word(i);
    }

    public void xor(BitSet other) {
        reserve(other.words.length);
        for (int i = 0; i < words.length; i++) words[i] ^= other.word(i);
    }

    public IntStream stream() {
        return IntStream.iterate(nextSetBit(0), index -> index >= 0, index -> nextSetBit(index + 1));
    }

    public Object clone() { return valueOf(words); }

    public boolean equals(Object other) {
        return other instanceof BitSet && Arrays.equals(toLongArray(), ((BitSet) other).toLongArray());
    }

    public int hashCode() {
        long hash = 1234;
        for (int i = 0; i < words.length; i++) hash ^= words[i] * (i + 1);
        return Long.hashCode(hash);
    }

    public String toString() {
        StringJoiner text = new StringJoiner(", ", "{", "}");
        for (int i = nextSetBit(0); i >= 0; i = nextSetBit(i + 1)) text.add(String.valueOf(i));
        return text.toString();
    }
}

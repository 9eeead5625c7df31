package jvmlab.vm;

import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;
import java.nio.charset.MalformedInputException;
import java.util.Arrays;

/** Converts between characters and bytes. What cannot be encoded becomes '?', and what cannot be decoded U+FFFD. */
public final class Codec {
    private static final char REPLACEMENT = '\uFFFD';
    private static final int LONGEST_SEQUENCE = 4;

    private Codec() {}

    /** The name that Java gives a character set, for any of its spellings; null if there is no such set. */
    public static native String canonicalName(String name);

    public static native byte[] encode(String text, String charsetName);

    /**
     * Decodes into an array that has room for count characters. Unless this is the last of the input, it stops before a
     * sequence that is not complete. The high half of the result counts the bytes used, and the low half the
     * characters.
     */
    public static native long decode(String charsetName, byte[] bytes, int count, char[] into, boolean last);

    public static Charset named(String name) throws UnsupportedEncodingException {
        if (!Charset.isSupported(Checks.notNull(name))) throw new UnsupportedEncodingException(name);
        return Charset.forName(name);
    }

    public static String decodeStrictly(byte[] bytes, Charset charset) throws MalformedInputException {
        String text = new String(bytes, charset);
        requireWellFormed(text, bytes, charset.name());
        return text;
    }

    /** Throws if a U+FFFD in the text stands for wrong bytes, and not for itself. */
    public static void requireWellFormed(String text, byte[] bytes, String charsetName) throws MalformedInputException {
        if (text.indexOf(REPLACEMENT) < 0) return;
        boolean marked = charsetName.equals("UTF-16") && bytes.length > 1
                && bytes[0] + bytes[1] == (byte) 0xFE + (byte) 0xFF;
        if (charsetName.equals("UTF-16")) charsetName = marked && bytes[0] == (byte) 0xFF ? "UTF-16LE" : "UTF-16BE";
        byte[] itself = encode(String.valueOf(REPLACEMENT), charsetName);
        int at = marked ? 2 : 0;
        for (int from = 0, found; (found = text.indexOf(REPLACEMENT, from)) >= 0; from = found + 1) {
            at += encode(text.substring(from, found), charsetName).length;
            byte[] here = Arrays.copyOfRange(bytes, at, Math.min(bytes.length, at + LONGEST_SEQUENCE));
            if (!Arrays.equals(Arrays.copyOf(here, itself.length), itself))
                throw new MalformedInputException(firstSequenceLength(here, charsetName));
            at += itself.length;
        }
    }

    private static int firstSequenceLength(byte[] bytes, String charsetName) {
        char[] chars = new char[bytes.length];
        int length = bytes.length;
        while (length > 1 && (int) decode(charsetName, bytes, length, chars, true) > 1) length--;
        return length;
    }
}

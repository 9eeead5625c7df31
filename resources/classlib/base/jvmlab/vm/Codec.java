package jvmlab.vm;

import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;

/** Converts between characters and bytes. What cannot be encoded becomes '?', and what cannot be decoded U+FFFD. */
public final class Codec {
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
}

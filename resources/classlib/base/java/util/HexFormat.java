package java.util;

/** Turns bytes into hexadecimal text and back. Each byte may have a prefix and a suffix, and a delimiter after it. */
public final class HexFormat {
    private static final HexFormat PLAIN = new HexFormat("", "", "", false);

    private final String delimiter;
    private final String prefix;
    private final String suffix;
    private final boolean upperCase;

    private HexFormat(String delimiter, String prefix, String suffix, boolean upperCase) {
        this.delimiter = Objects.requireNonNull(delimiter, "delimiter");
        this.prefix = Objects.requireNonNull(prefix, "prefix");
        this.suffix = Objects.requireNonNull(suffix, "suffix");
        this.upperCase = upperCase;
    }

    public static HexFormat of() { return PLAIN; }

    public static HexFormat ofDelimiter(String delimiter) { return PLAIN.withDelimiter(delimiter); }

    public HexFormat withDelimiter(String delimiter) { return new HexFormat(delimiter, prefix, suffix, upperCase); }

    public HexFormat withPrefix(String prefix) { return new HexFormat(delimiter, prefix, suffix, upperCase); }

    public HexFormat withSuffix(String suffix) { return new HexFormat(delimiter, prefix, suffix, upperCase); }

    public HexFormat withUpperCase() { return new HexFormat(delimiter, prefix, suffix, true); }

    public HexFormat withLowerCase() { return new HexFormat(delimiter, prefix, suffix, false); }

    public String delimiter() { return delimiter; }

    public String prefix() { return prefix; }

    public String suffix() { return suffix; }

    public boolean isUpperCase() { return upperCase; }

    public char toLowHexDigit(int value) {
        return (upperCase ? "0123456789ABCDEF" : "0123456789abcdef").charAt(value & 0xF);
    }

    public char toHighHexDigit(int value) { return toLowHexDigit(value >> 4); }

    public String toHexDigits(byte value) { return toHexDigits(value, 2); }

    public String toHexDigits(char value) { return toHexDigits(value, 4); }

    public String toHexDigits(short value) { return toHexDigits(value, 4); }

    public String toHexDigits(int value) { return toHexDigits(value, 8); }

    public String toHexDigits(long value) { return toHexDigits(value, 16); }

    public String formatHex(byte[] bytes) { return formatHex(bytes, 0, bytes.length); }

    public byte[] parseHex(CharSequence text, int from, int to) { return parseHex(text.subSequence(from, to)); }

    public static boolean isHexDigit(int c) { return c >= 0 && c < 0x80 && Character.digit((char) c, 16) >= 0; }

    public static int fromHexDigits(CharSequence digits) { return (int) parseDigits(digits, 8); }

    public static int fromHexDigits(CharSequence text, int from, int to) {
        return fromHexDigits(text.subSequence(from, to));
    }

    public static long fromHexDigitsToLong(CharSequence digits) { return parseDigits(digits, 16); }

    public static int fromHexDigit(int c) {
        if (!isHexDigit(c)) throw new NumberFormatException("not a hexadecimal digit: \"" + (char) c + "\" = " + c);
        return Character.digit((char) c, 16);
    }

    private static long parseDigits(CharSequence digits, int most) {
        if (digits.length() > most)
            throw new IllegalArgumentException("string length greater than " + most + ": " + digits.length());
        long value = 0;
        for (int i = 0; i < digits.length(); i++) value = value << 4 | fromHexDigit(digits.charAt(i));
        return value;
    }

    public String toHexDigits(long value, int count) {
        if (count < 0 || count > 16) throw new IllegalArgumentException("number of digits: " + count);
        char[] digits = new char[count];
        for (int i = count - 1; i >= 0; i--, value >>>= 4) digits[i] = toLowHexDigit((int) value);
        return new String(digits);
    }

    public String formatHex(byte[] bytes, int from, int to) {
        Objects.checkFromToIndex(from, to, bytes.length);
        StringBuilder text = new StringBuilder();
        for (int i = from; i < to; i++) {
            text.append(i == from ? "" : delimiter).append(prefix);
            text.append(toHighHexDigit(bytes[i])).append(toLowHexDigit(bytes[i])).append(suffix);
        }
        return text.toString();
    }

    public byte[] parseHex(CharSequence chars) {
        String text = chars.toString();
        int stride = prefix.length() + 2 + suffix.length() + delimiter.length();
        if (!text.isEmpty() && (text.length() + delimiter.length()) % stride != 0) {
            throw new IllegalArgumentException(stride == 2
                            ? "string length not even: " + text.length()
                            : "extra or missing delimiters or values consisting of prefix, two hexadecimal digits, "
                                    + "and suffix");
        }
        byte[] bytes = new byte[(text.length() + delimiter.length()) / stride];
        for (int i = 0; i < bytes.length; i++) {
            int at = expect(text, i * stride, prefix);
            bytes[i] = (byte) fromHexDigits(text, at, at + 2);
            at = expect(text, at + 2, suffix);
            if (i + 1 < bytes.length) expect(text, at, delimiter);
        }
        return bytes;
    }

    /** Gives the index after the literal. */
    private static int expect(String text, int at, String literal) {
        if (text.startsWith(literal, at)) return at + literal.length();
        throw new IllegalArgumentException("found: \"" + text.substring(at, at + literal.length()) + "\", expected: \""
                + literal + "\", index: " + at + " ch: " + (int) text.charAt(at));
    }

    public boolean equals(Object other) {
        return other instanceof HexFormat && parts().equals(((HexFormat) other).parts());
    }

    public int hashCode() { return parts().hashCode(); }

    private List<Object> parts() { return Arrays.asList(upperCase, delimiter, prefix, suffix); }

    public String toString() {
        return String.format("uppercase: %s, delimiter: \"%s\", prefix: \"%s\", suffix: \"%s\"", parts().toArray());
    }
}

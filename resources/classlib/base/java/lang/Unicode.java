package java.lang;

/** Reads the table of character properties that tools/UnicodeTable.java writes when jvmlab is built. */
final class Unicode {
    /** The general category is in the low bits of the properties; the flags follow. */
    static final int CATEGORY = 0x1F;
    static final int LETTER = 1 << 5;
    static final int ALPHABETIC = 1 << 6;
    static final int IDEOGRAPHIC = 1 << 7;
    static final int UPPER_CASE = 1 << 8;
    static final int LOWER_CASE = 1 << 9;
    static final int WHITESPACE = 1 << 10;
    static final int NAME_START = 1 << 11;
    static final int NAME_PART = 1 << 12;
    static final int DIGIT_IN_SOME_RADIX = 1 << 13;

    private Unicode() {}

    static boolean is(int flag, int codePoint) { return (properties(codePoint) & flag) != 0; }

    static int properties(int codePoint) { return lookUp(codePoint, 1); }

    static int distanceToUpperCase(int codePoint) { return lookUp(codePoint, 2); }

    static int distanceToLowerCase(int codePoint) { return lookUp(codePoint, 3); }

    static int numericValue(int codePoint) { return lookUp(codePoint, 4); }

    private static native int lookUp(int codePoint, int column);
}

package java.lang;

import jvmlab.vm.Traits;

/** Reads and writes whole numbers in any radix, for all the boxes. */
final class Digits {
    private Digits() {}

    static long parse(String text, int radix, long min, long max) {
        if (text == null) throw new NumberFormatException(Traits.text("library.nullNumberMessage"));
        if (radix < Character.MIN_RADIX)
            throw new NumberFormatException("radix " + radix + " less than Character.MIN_RADIX");
        if (radix > Character.MAX_RADIX)
            throw new NumberFormatException("radix " + radix + " greater than Character.MAX_RADIX");
        int length = text.length();
        char first = length == 0 ? '0' : text.charAt(0);
        int start = first == '-' || first == '+' ? 1 : 0;
        if (start == length) throw malformed(text, radix);
        // The sum is kept negative, because the least long has no positive twin.
        long floor = first == '-' ? min : -max;
        long sum = 0;
        for (int i = start; i < length; i++) {
            int digit = Character.digit(text.charAt(i), radix);
            if (digit < 0 || sum < (floor + digit) / radix) throw malformed(text, radix);
            sum = sum * radix - digit;
        }
        return first == '-' ? sum : -sum;
    }

    /** For byte and short, which tell a number that is too large from one that is malformed. */
    static int parseSmall(String text, int radix, int min, int max) {
        int value = Integer.parseInt(text, radix);
        if (value < min || value > max)
            throw new NumberFormatException("Value out of range. Value:\"" + text + "\" Radix:" + radix);
        return value;
    }

    /** The largest value is read as unsigned. */
    static long parseUnsigned(String text, int radix, long largest) {
        if (text == null || text.isEmpty() || text.equals("+")) return parse(text, radix, 0, 0);
        if (text.charAt(0) == '-')
            throw new NumberFormatException("Illegal leading minus sign on unsigned string " + text + '.');
        long sum = 0;
        for (int i = text.charAt(0) == '+' ? 1 : 0; i < text.length(); i++) {
            int digit = Character.digit(text.charAt(i), radix);
            if (digit < 0) throw malformed(text, radix);
            if (Long.compareUnsigned(sum, Long.divideUnsigned(largest - digit, radix)) > 0) {
                throw new NumberFormatException(
                        "String value " + text + " exceeds range of unsigned " + (largest < 0 ? "long." : "int."));
            }
            sum = sum * radix + digit;
        }
        return sum;
    }

    /** Reads a number as Java source spells it: 0x or # for hexadecimal, and a leading 0 for octal. */
    static long decode(String text, long min, long max) {
        if (text.isEmpty()) throw new NumberFormatException("Zero length string");
        int start = text.charAt(0) == '-' || text.charAt(0) == '+' ? 1 : 0;
        int prefix = text.regionMatches(true, start, "0x", 0, 2) ? 2 : text.startsWith("#", start) ? 1 : 0;
        int radix = prefix > 0 ? 16 : text.startsWith("0", start) ? 8 : 10;
        return parse(text.substring(0, start) + text.substring(start + prefix), radix, min, max);
    }

    static NumberFormatException malformed(String text, int radix) {
        String where = radix == 10 ? null : Traits.message("library.radixMessage", radix);
        return new NumberFormatException("For input string: \"" + text + '"' + (where == null ? "" : where));
    }

    /** Writes the magnitude, read as unsigned, after a minus sign if it is negative. */
    static native String format(long magnitude, int radix, boolean negative);
}

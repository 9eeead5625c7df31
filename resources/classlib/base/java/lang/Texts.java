package java.lang;

import java.util.ArrayList;
import java.util.List;
import jvmlab.vm.Traits;

/** The checks and longer algorithms that String and the builders share. */
final class Texts {
    private Texts() {}

    // In these three the text is a String or a builder.
    static native void getChars(CharSequence text, int begin, int end, char[] target, int targetOffset);

    static native int find(CharSequence text, String part, int from);

    static native int findLast(CharSequence text, String part, int from);

    static native String repeat(String text, int times);

    static void checkRange(int begin, int end, int length) {
        if (begin < 0 || begin > end || end > length) {
            int culprit = begin < 0 ? begin : end > length ? end : end - begin;
            throw new StringIndexOutOfBoundsException(
                    Traits.message("library.stringRangeMessage", begin, end, length, culprit));
        }
    }

    static void checkCount(int offset, int count, int length) { checkRange(offset, offset + count, length); }

    /** The index of the first character that is not white space, or the length. */
    static int skipWhitespace(String text) {
        int index = 0;
        while (index < text.length() && Character.isWhitespace(text.charAt(index))) index++;
        return index;
    }

    static int compareIgnoringCase(String first, String second) {
        int shared = Math.min(first.length(), second.length());
        for (int i = 0; i < shared; i++) {
            char a = first.charAt(i);
            char b = second.charAt(i);
            if (a != b && fold(a) != fold(b)) return fold(a) - fold(b);
        }
        return first.length() - second.length();
    }

    private static char fold(char c) { return Character.toLowerCase(Character.toUpperCase(c)); }

    /** The text itself if no letter changes. */
    static String changeCase(String text, boolean upper) {
        StringBuilder changed = null;
        for (int i = 0; i < text.length();) {
            int before = text.codePointAt(i);
            int after = upper ? Character.toUpperCase(before) : Character.toLowerCase(before);
            // Sharp s and dotted capital I each become two characters.
            String pair = upper && before == '\u00df' ? "SS" : !upper && before == '\u0130' ? "i\u0307" : null;
            if (changed == null && (after != before || pair != null))
                changed = new StringBuilder(text.length()).append(text, 0, i);
            if (pair != null) {
                changed.append(pair);
            } else if (changed != null) {
                changed.appendCodePoint(after);
            }
            i += Character.charCount(before);
        }
        return changed == null ? text : changed.toString();
    }

    static String replace(String text, String target, String replacement) {
        int found = find(text, target, 0);
        if (found < 0) return text;
        StringBuilder result = new StringBuilder();
        int copied = 0;
        while (found >= 0) {
            result.append(text, copied, found).append(replacement);
            copied = found + target.length();
            found = found == text.length() ? -1 : find(text, target, Math.max(copied, found + 1));
        }
        return result.append(text, copied, text.length()).toString();
    }

    /** String.split for a separator that needs no regular expression. */
    static String[] split(String text, char separator, int limit) {
        List<String> parts = new ArrayList<>();
        int begin = 0;
        for (int end = text.indexOf(separator); end >= 0 && parts.size() + 1 != limit;
                end = text.indexOf(separator, begin)) {
            parts.add(text.substring(begin, end));
            begin = end + 1;
        }
        parts.add(text.substring(begin));
        while (limit == 0 && begin > 0 && !parts.isEmpty() && parts.get(parts.size() - 1).isEmpty())
            parts.remove(parts.size() - 1);
        return parts.toArray(new String[parts.size()]);
    }

    static int[] codePoints(CharSequence text) {
        int[] codePoints = new int[Character.codePointCount(text, 0, text.length())];
        for (int i = 0, index = 0; i < codePoints.length; index += Character.charCount(codePoints[i++])) {
            codePoints[i] = Character.codePointAt(text, index);
        }
        return codePoints;
    }

    static StringBuilder fromCodePoints(int[] codePoints, int offset, int count) {
        checkCount(offset, count, codePoints.length);
        StringBuilder text = new StringBuilder(count);
        for (int i = 0; i < count; i++) text.appendCodePoint(codePoints[offset + i]);
        return text;
    }
}

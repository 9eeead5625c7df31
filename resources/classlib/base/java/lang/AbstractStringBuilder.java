package java.lang;

import jvmlab.vm.Checks;
import jvmlab.vm.Traits;

/**
 * What StringBuilder and StringBuffer share: an array with spare room at its end. When the array is full, a new one of
 * twice the capacity plus two takes its place, or of just the length needed if that is more, and the old one is
 * garbage. As in String, only native methods touch the array.
 */
abstract class AbstractStringBuilder implements Appendable, CharSequence {
    static final int DEFAULT_CAPACITY = 16;

    char[] value;
    int count;

    /** For deserialization. */
    AbstractStringBuilder() { this(0); }

    AbstractStringBuilder(int capacity) { resize(capacity); }

    /** Replaces the array by one of exactly this capacity. */
    private native void resize(int capacity);

    /** Makes room for newCount characters where the range is, and moves what follows it. */
    private native void splice(int begin, int end, int newCount);

    // Each of these writes at the index, after growing the array if it must, and gives the index after what it wrote.
    private native int put(int index, char c);

    private native int put(int index, long number);

    private native int put(int index, String text);

    /** The source is a char[], a String or a builder. */
    private native int putPart(int index, Object source, int offset, int length);

    public native int capacity();

    public native void ensureCapacity(int minimum);

    @Override
    public native char charAt(int index);

    public native void setCharAt(int index, char c);

    @Override
    public int length() {
        return count;
    }

    public void setLength(int length) {
        if (length < 0) throw new StringIndexOutOfBoundsException(length);
        ensureCapacity(length);
        while (count < length) add('\0');
        count = length;
    }

    public void trimToSize() {
        if (count < capacity()) resize(count);
    }

    public int codePointAt(int index) { return Character.codePointAt(this, index); }

    public int codePointBefore(int index) { return Character.codePointBefore(this, index); }

    public int codePointCount(int begin, int end) { return Character.codePointCount(this, begin, end); }

    public void getChars(int begin, int end, char[] target, int targetOffset) {
        Texts.checkRange(begin, end, count);
        Texts.getChars(this, begin, end, target, targetOffset);
    }

    public int indexOf(String part) { return indexOf(part, 0); }

    public int indexOf(String part, int from) { return Texts.find(this, part, from); }

    public int lastIndexOf(String part) { return lastIndexOf(part, count); }

    public int lastIndexOf(String part, int from) { return Texts.findLast(this, part, from); }

    public String substring(int begin) { return substring(begin, count); }

    public String substring(int begin, int end) {
        Texts.checkRange(begin, end, count);
        return new String(this, begin, end);
    }

    @Override
    public CharSequence subSequence(int begin, int end) {
        return substring(begin, end);
    }

    // Reading the count and setting it are two steps, so threads that share a StringBuilder lose characters.
    final void add(char c) { count = put(count, c); }

    final void add(long number) { count = put(count, number); }

    /** Adds "null" for null. */
    final void add(String text) { count = put(count, text); }

    final void add(CharSequence text) {
        if (text == null) {
            add((String) null);
        } else {
            add(text, 0, text.length());
        }
    }

    final void add(CharSequence text, int begin, int end) {
        if (text == null) text = "null";
        Checks.range(begin, end - begin, text.length());
        if (text instanceof String || text instanceof AbstractStringBuilder) {
            count = putPart(count, text, begin, end - begin);
        } else {
            for (int i = begin; i < end; i++) add(text.charAt(i));
        }
    }

    final void add(char[] chars, int offset, int length) {
        Checks.range(offset, length, chars.length);
        count = putPart(count, chars, offset, length);
    }

    final void addCodePoint(int codePoint) {
        if (Character.isBmpCodePoint(codePoint)) {
            add((char) codePoint);
        } else {
            add(Character.toChars(codePoint), 0, 2);
        }
    }

    final void addRepeated(CharSequence text, int times) { add(String.valueOf(text).repeat(times)); }

    final void insertText(int offset, String text) {
        if (offset < 0 || offset > count)
            throw new StringIndexOutOfBoundsException(Traits.message("library.builderOffsetMessage", offset, count));
        replaceText(offset, offset, String.valueOf(text));
    }

    final void replaceText(int begin, int end, String text) {
        end = Math.min(end, count);
        if (begin < 0 || begin > end)
            throw new StringIndexOutOfBoundsException(Traits.message("library.builderRangeMessage", begin, end, count));
        splice(begin, end, text.length());
        for (int i = 0; i < text.length(); i++) setCharAt(begin + i, text.charAt(i));
    }

    final void removeCharAt(int index) {
        charAt(index); // Checks the index.
        splice(index, index + 1, 0);
    }

    final void reverseText() {
        for (int low = 0, high = count - 1; low < high; low++, high--) swap(low, high);
        for (int i = 0; i + 1 < count; i++) {
            if (Character.isSurrogatePair(charAt(i + 1), charAt(i))) swap(i, ++i);
        }
    }

    private void swap(int first, int second) {
        char held = charAt(first);
        setCharAt(first, charAt(second));
        setCharAt(second, held);
    }
}

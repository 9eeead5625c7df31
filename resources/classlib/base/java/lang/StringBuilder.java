package java.lang;

import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;

/** Text that can change, for one thread. The compiler turns + on strings into calls of this class. */
public final class StringBuilder extends AbstractStringBuilder implements Serializable, Comparable<StringBuilder> {
    private static final long serialVersionUID = 4383685877147921099L;

    public StringBuilder() { super(DEFAULT_CAPACITY); }

    public StringBuilder(int capacity) { super(capacity); }

    public StringBuilder(String text) { this((CharSequence) text); }

    public StringBuilder(CharSequence text) {
        super(text.length() + DEFAULT_CAPACITY);
        add(text);
    }

    public StringBuilder append(String text) {
        add(text);
        return this;
    }

    @Override
    public StringBuilder append(char c) {
        add(c);
        return this;
    }

    public StringBuilder append(int number) {
        add(number);
        return this;
    }

    public StringBuilder append(long number) {
        add(number);
        return this;
    }

    @Override
    public StringBuilder append(CharSequence text) {
        add(text);
        return this;
    }

    @Override
    public StringBuilder append(CharSequence text, int begin, int end) {
        add(text, begin, end);
        return this;
    }

    public StringBuilder append(char[] chars, int offset, int length) {
        add(chars, offset, length);
        return this;
    }

    public StringBuilder append(char[] chars) { return append(chars, 0, chars.length); }

    public StringBuilder append(StringBuffer text) { return append((CharSequence) text); }

    public StringBuilder append(Object value) { return append(String.valueOf(value)); }

    public StringBuilder append(boolean value) { return append(String.valueOf(value)); }

    public StringBuilder append(float value) { return append(String.valueOf(value)); }

    public StringBuilder append(double value) { return append(String.valueOf(value)); }

    public StringBuilder appendCodePoint(int codePoint) {
        addCodePoint(codePoint);
        return this;
    }

    public StringBuilder repeat(CharSequence text, int times) {
        addRepeated(text, times);
        return this;
    }

    public StringBuilder repeat(int codePoint, int times) { return repeat(Character.toString(codePoint), times); }

    public StringBuilder insert(int offset, String text) {
        insertText(offset, text);
        return this;
    }

    public StringBuilder insert(int offset, Object value) { return insert(offset, String.valueOf(value)); }

    public StringBuilder insert(int offset, CharSequence value) { return insert(offset, String.valueOf(value)); }

    public StringBuilder insert(int offset, char[] value) { return insert(offset, String.valueOf(value)); }

    public StringBuilder insert(int offset, boolean value) { return insert(offset, String.valueOf(value)); }

    public StringBuilder insert(int offset, char value) { return insert(offset, String.valueOf(value)); }

    public StringBuilder insert(int offset, int value) { return insert(offset, String.valueOf(value)); }

    public StringBuilder insert(int offset, long value) { return insert(offset, String.valueOf(value)); }

    public StringBuilder insert(int offset, float value) { return insert(offset, String.valueOf(value)); }

    public StringBuilder insert(int offset, double value) { return insert(offset, String.valueOf(value)); }

    public StringBuilder insert(int offset, char[] chars, int from, int length) {
        return insert(offset, new String(chars, from, length));
    }

    public StringBuilder insert(int offset, CharSequence text, int begin, int end) {
        return insert(offset, String.valueOf(text).substring(begin, end));
    }

    public StringBuilder replace(int begin, int end, String text) {
        replaceText(begin, end, text);
        return this;
    }

    public StringBuilder delete(int begin, int end) { return replace(begin, end, ""); }

    public StringBuilder deleteCharAt(int index) {
        removeCharAt(index);
        return this;
    }

    public StringBuilder reverse() {
        reverseText();
        return this;
    }

    @Override
    public int compareTo(StringBuilder other) {
        return CharSequence.compare(this, other);
    }

    /** Copies the characters into a new string, which is not in the string table. */
    @Override
    public String toString() {
        return new String(this, 0, count);
    }

    private void writeObject(ObjectOutputStream out) throws IOException {
        out.defaultWriteObject();
        char[] chars = new char[capacity()];
        getChars(0, count, chars, 0);
        out.writeInt(count);
        out.writeObject(chars);
    }

    private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
        in.defaultReadObject();
        int length = in.readInt();
        char[] chars = (char[]) in.readObject();
        ensureCapacity(chars.length);
        append(chars, 0, length);
    }
}

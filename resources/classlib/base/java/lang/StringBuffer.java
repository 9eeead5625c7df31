package java.lang;

import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;

/** A StringBuilder whose methods take its monitor, so that threads can share it. */
public final class StringBuffer extends AbstractStringBuilder implements Serializable, Comparable<StringBuffer> {
    public StringBuffer() { super(DEFAULT_CAPACITY); }

    public StringBuffer(int capacity) { super(capacity); }

    public StringBuffer(String text) { this((CharSequence) text); }

    public StringBuffer(CharSequence text) {
        super(text.length() + DEFAULT_CAPACITY);
        add(text);
    }

    public synchronized StringBuffer append(String text) {
        add(text);
        return this;
    }

    @Override
    public synchronized StringBuffer append(char c) {
        add(c);
        return this;
    }

    public synchronized StringBuffer append(int number) {
        add(number);
        return this;
    }

    public synchronized StringBuffer append(long number) {
        add(number);
        return this;
    }

    @Override
    public synchronized StringBuffer append(CharSequence text) {
        add(text);
        return this;
    }

    @Override
    public synchronized StringBuffer append(CharSequence text, int begin, int end) {
        add(text, begin, end);
        return this;
    }

    public synchronized StringBuffer append(char[] chars, int offset, int length) {
        add(chars, offset, length);
        return this;
    }

    public StringBuffer append(char[] chars) { return append(chars, 0, chars.length); }

    public StringBuffer append(StringBuffer text) { return append((CharSequence) text); }

    public StringBuffer append(Object value) { return append(String.valueOf(value)); }

    public StringBuffer append(boolean value) { return append(String.valueOf(value)); }

    public StringBuffer append(float value) { return append(String.valueOf(value)); }

    public StringBuffer append(double value) { return append(String.valueOf(value)); }

    public synchronized StringBuffer appendCodePoint(int codePoint) {
        addCodePoint(codePoint);
        return this;
    }

    public synchronized StringBuffer repeat(CharSequence text, int times) {
        addRepeated(text, times);
        return this;
    }

    public StringBuffer repeat(int codePoint, int times) { return repeat(Character.toString(codePoint), times); }

    public synchronized StringBuffer insert(int offset, String text) {
        insertText(offset, text);
        return this;
    }

    public StringBuffer insert(int offset, Object value) { return insert(offset, String.valueOf(value)); }

    public StringBuffer insert(int offset, CharSequence value) { return insert(offset, String.valueOf(value)); }

    public StringBuffer insert(int offset, char[] value) { return insert(offset, String.valueOf(value)); }

    public StringBuffer insert(int offset, boolean value) { return insert(offset, String.valueOf(value)); }

    public StringBuffer insert(int offset, char value) { return insert(offset, String.valueOf(value)); }

    public StringBuffer insert(int offset, int value) { return insert(offset, String.valueOf(value)); }

    public StringBuffer insert(int offset, long value) { return insert(offset, String.valueOf(value)); }

    public StringBuffer insert(int offset, float value) { return insert(offset, String.valueOf(value)); }

    public StringBuffer insert(int offset, double value) { return insert(offset, String.valueOf(value)); }

    public StringBuffer insert(int offset, char[] chars, int from, int length) {
        return insert(offset, new String(chars, from, length));
    }

    public StringBuffer insert(int offset, CharSequence text, int begin, int end) {
        return insert(offset, String.valueOf(text).substring(begin, end));
    }

    public synchronized StringBuffer replace(int begin, int end, String text) {
        replaceText(begin, end, text);
        return this;
    }

    public StringBuffer delete(int begin, int end) { return replace(begin, end, ""); }

    public synchronized StringBuffer deleteCharAt(int index) {
        removeCharAt(index);
        return this;
    }

    public synchronized StringBuffer reverse() {
        reverseText();
        return this;
    }

    @Override
    public synchronized int length() {
        return super.length();
    }

    @Override
    public synchronized int capacity() {
        return super.capacity();
    }

    @Override
    public synchronized void ensureCapacity(int minimum) {
        super.ensureCapacity(minimum);
    }

    @Override
    public synchronized void setLength(int length) {
        super.setLength(length);
    }

    @Override
    public synchronized void trimToSize() {
        super.trimToSize();
    }

    @Override
    public synchronized char charAt(int index) {
        return super.charAt(index);
    }

    @Override
    public synchronized void setCharAt(int index, char c) {
        super.setCharAt(index, c);
    }

    @Override
    public synchronized void getChars(int begin, int end, char[] target, int targetOffset) {
        super.getChars(begin, end, target, targetOffset);
    }

    @Override
    public synchronized int indexOf(String part, int from) {
        return super.indexOf(part, from);
    }

    @Override
    public synchronized int lastIndexOf(String part, int from) {
        return super.lastIndexOf(part, from);
    }

    @Override
    public synchronized String substring(int begin, int end) {
        return super.substring(begin, end);
    }

    @Override
    public synchronized int compareTo(StringBuffer other) {
        return CharSequence.compare(this, other);
    }

    /** Copies the characters into a new string, which is not in the string table. */
    @Override
    public synchronized String toString() {
        return new String(this, 0, count);
    }

    private synchronized void writeObject(ObjectOutputStream out) throws IOException {
        out.defaultWriteObject();
        out.writeObject(toString());
    }

    private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
        in.defaultReadObject();
        append((String) in.readObject());
    }
}

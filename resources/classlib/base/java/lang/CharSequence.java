package java.lang;

import java.util.stream.IntStream;

/** A readable run of UTF-16 characters. */
public interface CharSequence {
    int length();

    char charAt(int index);

    CharSequence subSequence(int start, int end);

    @Override
    String toString();

    default boolean isEmpty() { return length() == 0; }

    static int compare(CharSequence first, CharSequence second) {
        return first.toString().compareTo(second.toString());
    }

    default IntStream chars() { return IntStream.range(0, length()).map(this::charAt); }

    default IntStream codePoints() { return IntStream.of(Texts.codePoints(this)); }
}

package java.lang;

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
}

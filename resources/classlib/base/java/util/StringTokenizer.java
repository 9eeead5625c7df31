package java.util;

/** Cuts a string at any of a set of characters. */
public class StringTokenizer implements Enumeration<Object> {
    private final String text;
    private final boolean returnsDelimiters;
    private String delimiters;
    private int position;

    public StringTokenizer(String text) { this(text, " \t\n\r\f"); }

    public StringTokenizer(String text, String delimiters) { this(text, delimiters, false); }

    public StringTokenizer(String text, String delimiters, boolean returnsDelimiters) {
        this.text = Objects.requireNonNull(text);
        this.delimiters = delimiters;
        this.returnsDelimiters = returnsDelimiters;
    }

    private int skip(int index, boolean overDelimiters) {
        while (index < text.length() && (delimiters.indexOf(text.charAt(index)) >= 0) == overDelimiters) index++;
        return index;
    }

    private int tokenStart(int from) { return returnsDelimiters ? from : skip(from, true); }

    private int tokenEnd(int start) { return Math.max(skip(start, false), start + 1); }

    public boolean hasMoreTokens() { return tokenStart(position) < text.length(); }

    public String nextToken() {
        int start = tokenStart(position);
        if (start >= text.length()) throw new NoSuchElementException();
        position = tokenEnd(start);
        return text.substring(start, position);
    }

    public String nextToken(String newDelimiters) {
        delimiters = newDelimiters;
        return nextToken();
    }

    public int countTokens() {
        int count = 0;
        for (int i = tokenStart(position); i < text.length(); i = tokenStart(tokenEnd(i))) count++;
        return count;
    }

    public boolean hasMoreElements() { return hasMoreTokens(); }

    public Object nextElement() { return nextToken(); }
}

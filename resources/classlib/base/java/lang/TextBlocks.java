package java.lang;

import jvmlab.vm.Copies;

/** The methods of String that work line by line, as the compiler does on a text block. */
final class TextBlocks {
    private TextBlocks() {}

    static String[] lines(String text) {
        String unified = text.replace("\r\n", "\n").replace('\r', '\n');
        String[] lines = new String[8];
        int count = 0;
        for (int begin = 0; begin < unified.length();) {
            int end = unified.indexOf('\n', begin);
            if (end < 0) end = unified.length();
            if (count == lines.length) lines = Copies.resized(lines, 2 * count);
            lines[count++] = unified.substring(begin, end);
            begin = end + 1;
        }
        return Copies.resized(lines, count);
    }

    static String indent(String text, int spaces) {
        StringBuilder result = new StringBuilder();
        for (String line : lines(text)) {
            if (spaces >= 0) {
                result.repeat(' ', spaces).append(line);
            } else {
                result.append(line, (int) Math.min(-(long) spaces, Texts.skipWhitespace(line)), line.length());
            }
            result.append('\n');
        }
        return result.toString();
    }

    static String stripIndent(String text) {
        // The last line sets the margin even if it is blank, so a space is added to keep it.
        boolean endsWithBreak = text.endsWith("\n") || text.endsWith("\r");
        String[] lines = lines(endsWithBreak ? text + ' ' : text);
        int margin = endsWithBreak ? 0 : Integer.MAX_VALUE;
        for (int i = 0; i < lines.length; i++) {
            if (!lines[i].isBlank() || i == lines.length - 1) margin = Math.min(margin, Texts.skipWhitespace(lines[i]));
        }
        StringBuilder result = new StringBuilder();
        for (int i = 0; i < lines.length; i++) {
            if (i > 0) result.append('\n');
            if (!lines[i].isBlank()) result.append(lines[i].substring(margin).stripTrailing());
        }
        return result.toString();
    }

    static String translateEscapes(String text) {
        StringBuilder result = new StringBuilder();
        for (int i = 0; i < text.length();) {
            char c = text.charAt(i++);
            if (c != '\\') {
                result.append(c);
                continue;
            }
            char escape = i < text.length() ? text.charAt(i++) : '\0';
            int simple = "btnfrs\"'\\".indexOf(escape);
            if (simple >= 0) {
                result.append("\b\t\n\f\r \"'\\".charAt(simple));
            } else if (escape >= '0' && escape <= '7') {
                int code = escape - '0';
                int end = Math.min(text.length(), i + (escape <= '3' ? 2 : 1));
                while (i < end && Character.digit(text.charAt(i), 8) >= 0) code = code * 8 + text.charAt(i++) - '0';
                result.append((char) code);
            } else if (escape != '\n') {
                throw new IllegalArgumentException("Invalid escape sequence: \\" + escape);
            }
        }
        return result.toString();
    }
}

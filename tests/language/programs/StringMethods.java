import java.util.Arrays;

// jdks: 11 17 21
/** A tour of String, on Latin-1 text and on text that needs UTF-16. */
public class StringMethods {
    static void show(Object... values) { System.out.println(Arrays.deepToString(values)); }

    static void fail(Runnable action) {
        try {
            action.run();
        } catch (RuntimeException e) {
            System.out.println(e);
        }
    }

    public static void main(String[] args) {
        for (String text : new String[] {"  Straße, café, banana ", "\u2003虚拟机, Ωmega, banana 😀"}) {
            show(text.length(), text.hashCode(), text.charAt(3), text.codePointCount(0, text.length()),
                    text.codePointBefore(text.length()));
            show(text.trim(), text.strip(), text.toUpperCase(), text.toLowerCase(), text.substring(2, 7),
                    text.concat("!"));
            show(text.indexOf("an"), text.lastIndexOf("an"), text.indexOf('a', 9), text.indexOf(0x1F600),
                    text.lastIndexOf('b'), text.indexOf(""));
            show(text.split(", "), text.split("a"), text.split("a", 2), text.replace("an", "AN"),
                    text.replace('a', '啊'), text.replaceAll("\\s+", "_"));
            show(text.compareTo("  S"), text.equalsIgnoreCase(text.toLowerCase()),
                    text.regionMatches(true, text.indexOf('b'), "BAN", 0, 3), text.contains("nana"),
                    text.chars().sum());
        }
        show("虚a".substring(1).equals("a"), "ab".replace("", "-"), "ab".repeat(3), " \t".isBlank(),
                "a\r\nb\n".lines().count(), ",a,,".split(","), "".split(","), String.join("/", "x", "y"));
        show(Character.isLetter('虚'), Character.isDigit('٣'), Character.getNumericValue('z'),
                Character.toUpperCase('ω'), Character.isWhitespace('\u00a0'), Character.forDigit(11, 16));
        fail(() -> "abc".charAt(3));
        fail(() -> "abc".substring(2, 1));
        fail(() -> "abc".substring(1, 7));
        fail(() -> "abc".repeat(-1));
    }
}

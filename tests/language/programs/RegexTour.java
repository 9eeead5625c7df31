import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** Regular expressions: groups, quantifiers, look-around, replacing and splitting. */
public class RegexTour {
    static void find(String regex, String text) {
        System.out.println(regex + " "
                + Pattern.compile(regex)
                          .matcher(text)
                          .results()
                          .map(match -> match.start() + ":" + match.group())
                          .toList());
    }

    public static void main(String[] args) {
        find("\\d+", "a1 b22 c333");
        find("<.+>", "<a><b>");
        find("<.+?>", "<a><b>");
        find("a*+a", "aaa");
        find("a*", "baac");
        find("(?i)jAVa|c\\+\\+", "Java, C++");
        find("\\b(\\w)\\w*\\1\\b", "level noon cat");
        find("(?<=\\$)\\d+(?!\\.)\\b", "$5 $6.50 $70");
        find("(?m)^\\w+$", "one\r\ntwo words\nthree");
        find("[a-f&&[^cd]]{2,3}", "abcdefab");
        find("[\\w.-]+@\\w+(\\.\\w+)+", "to a.b-c@x.org.uk, now");
        find("\\p{Punct}|\\p{Lu}", "Hi, É!");
        find("(?x) \\d{3} - \\d+ # a number", "555-12");
        find("(ab|a)(bc|c)?", "abc ac");
        find("[\\u4e00-\\u9fa5]+", "JVM 虚拟机");
        find(Pattern.quote("a.b") + "+", "axb a.bb");
        find("(a|b?)*c", "abbac");
        find("(?s)a.b", "a\nb");
        Matcher date = Pattern.compile("(?<year>\\d{4})-(\\d\\d)(?:-(\\d\\d))?").matcher("2024-03-09 and 1999-12");
        while (date.find())
            System.out.println(date.group("year") + " " + date.group(2) + " " + date.group(3) + " " + date.end(2));
        System.out.println(date.replaceAll("$3/$2/${year}\\$") + " " + date.lookingAt() + " " + date.matches());
        System.out.println("camelCaseName".replaceAll("([A-Z])", "_$1").toLowerCase() + " "
                + "abc".replaceAll("", "-") + " "
                + Pattern.compile("\\d+").matcher("3 by 4").replaceAll(
                        match -> "#".repeat(Integer.parseInt(match.group()))));
        for (String[] parts : new String[][] {"a,b,,c,,".split(","), "a,b,,c,,".split(",", -1), " a  b".split("\\s+"),
                     "abc".split(""), "a1b2c".split("\\d", 2), "".split(";+"), "a.b".split("."),
                     "oneTwo".split("(?=[A-Z])")})
            System.out.println(parts.length + Arrays.toString(parts));
        for (String bad : new String[] {"(a", "a)", "*a", "[a", "[z-a]", "\\y"}) {
            try {
                Pattern.compile(bad);
            } catch (PatternSyntaxException e) {
                System.out.println(e.getMessage());
            }
        }
        try {
            Pattern.compile("x").matcher("y").group();
        } catch (IllegalStateException e) {
            System.out.println(e);
        }
    }
}

import java.util.*;
import java.util.regex.*;

/** Seeded patterns of plain text, classes, quotes and choices, each tried on seeded inputs. */
public class RandomPatterns {
    static final String[] PIECES = {"a", "b", "ab", "abc", "abab", "A", "\\.", "\\\\", "-", "]", "}", " ", "\u00e9", "\ud83d\ude00", "\\t",
        ".", "\\d", "\\w", "\\s", "\\W", "[ab]", "[^a.]", "[a-c1]", "[A\u00e9\u0101]", "[ab&&[bc]]", "[a[1 ]b]", "[\\Q].\\E]",
        "\\Qa.\\E", "\\Q*b\\E", "(ab|a|bc)", "(?:ab)", "(?:|b|ca)"};
    static final String[] REPEATS = {"", "", "", "", "", "", "*", "+", "?", "{2}", "*?", "++", "|"};
    static final String[] LETTERS = {"a", "a", "b", "b", "ab", "c", "A", "B", ".", "\\", "-", "]", "}", " ", "1", "*", "\t", "\u00e9", "\u00c9", "\ud83d\ude00"};
    static final int[] FLAGS = {0, 0, 0, Pattern.CASE_INSENSITIVE, Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE, Pattern.LITERAL};

    public static void main(String[] args) {
        Random random = new Random(1);
        for (int round = 0; round < 10; round++) {
            int found = 0, sum = 0;
            for (int i = 0; i < 100; i++) {
                StringBuilder regex = new StringBuilder();
                for (int n = random.nextInt(4); n >= 0; n--)
                    regex.append(PIECES[random.nextInt(PIECES.length)]).append(REPEATS[random.nextInt(REPEATS.length)]);
                Pattern pattern = Pattern.compile(regex.toString(), FLAGS[random.nextInt(FLAGS.length)]);
                for (int j = 0; j < 10; j++) {
                    StringBuilder text = new StringBuilder();
                    for (int n = random.nextInt(12); n > 0; n--) text.append(LETTERS[random.nextInt(LETTERS.length)]);
                    Matcher matcher = pattern.matcher(text);
                    sum = 31 * sum + (matcher.matches() ? 1 : 0);
                    if (!matcher.reset().find()) continue;
                    found++;
                    sum = 31 * sum + 100 * matcher.start() + matcher.end();
                }
            }
            System.out.println(found + " found, " + sum);
        }
        Matcher partial = Pattern.compile("abc d # e\n f", Pattern.COMMENTS).matcher("abcd");
        System.out.println(partial.matches() + " " + partial.hitEnd() + " " + partial.reset("abcdf").matches() + " "
                + partial.reset("abx").matches() + " " + partial.hitEnd());
    }
}

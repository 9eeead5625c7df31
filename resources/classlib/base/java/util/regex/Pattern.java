package java.util.regex;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import jvmlab.util.Parts;

/** A compiled regular expression. */
public final class Pattern implements Serializable {
    public static final int UNIX_LINES = 1;
    public static final int CASE_INSENSITIVE = 2;
    public static final int COMMENTS = 4;
    public static final int MULTILINE = 8;
    public static final int LITERAL = 16;
    public static final int DOTALL = 32;
    public static final int UNICODE_CASE = 64;

    final transient Node root;
    /** Null if no group has a name. */
    final transient Map<String, Integer> groupNames;
    final int groupCount;
    private final String source;
    private final int flags;
    private final transient Object searcher;

    private Pattern(String source, int flags) {
        this.source = source;
        this.flags = flags;
        Parser parser = new Parser(source, flags);
        root = parser.parse();
        groupNames = parser.groupNames;
        groupCount = parser.groupCount;
        searcher = Parts.of(searcherBytes(parser.leadingText));
    }

    /**
     * The JDK looks for the start of a match with one small node. If the pattern begins with four or more characters of
     * plain text it uses Boyer and Moore's two tables: an int for each ASCII character, and one for each of the text's.
     */
    private static int searcherBytes(int leadingText) {
        return leadingText < 4 ? 24 : 32 + (16 + 4 * 128) + (16 + 4 * leadingText);
    }

    public static Pattern compile(String regex) { return new Pattern(regex, 0); }

    public static Pattern compile(String regex, int flags) { return new Pattern(regex, flags); }

    public static boolean matches(String regex, CharSequence text) { return compile(regex).matcher(text).matches(); }

    public static String quote(String text) { return "\\Q" + text.replace("\\E", "\\E\\\\E\\Q") + "\\E"; }

    public Matcher matcher(CharSequence text) { return new Matcher(this, text); }

    public String pattern() { return source; }

    public int flags() { return flags; }

    public String toString() { return source; }

    public Predicate<String> asPredicate() { return text -> matcher(text).find(); }

    public Predicate<String> asMatchPredicate() { return text -> matcher(text).matches(); }

    public Stream<String> splitAsStream(CharSequence text) { return Arrays.stream(split(text)); }

    public String[] split(CharSequence text) { return split(text, 0); }

    /** A positive limit is the most parts to make. With a limit of zero, empty parts at the end are dropped. */
    public String[] split(CharSequence text, int limit) {
        List<String> parts = new ArrayList<>();
        Matcher matcher = matcher(text);
        int start = 0;
        while ((limit <= 0 || parts.size() < limit - 1) && matcher.find()) {
            if (matcher.end() > 0) parts.add(matcher.slice(start, matcher.start()));
            start = matcher.end();
        }
        parts.add(matcher.slice(start, text.length()));
        while (limit == 0 && start > 0 && !parts.isEmpty() && parts.getLast().isEmpty()) parts.removeLast();
        return parts.toArray(new String[parts.size()]);
    }

    private Object readResolve() { return new Pattern(source, flags); }
}

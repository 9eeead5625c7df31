package java.util.regex;

import java.util.Arrays;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import jvmlab.util.Parts;
import jvmlab.vm.Traits;

/** Applies a pattern to one text, and remembers the last match. */
public final class Matcher implements MatchResult {
    private static final int PARTS_BYTES = Traits.number("retention.matcherParts");

    CharSequence text;
    int regionStart;
    int regionEnd;
    int previousEnd;
    boolean hitEnd;
    /** The start and end of each group, or -1. */
    int[] spans;
    private Pattern pattern;
    private int nextSearch;
    private int appended;
    private boolean anchorsAtRegion = true;
    private final Object parts = Parts.of(PARTS_BYTES);

    Matcher(Pattern pattern, CharSequence text) { usePattern(pattern).reset(text); }

    public Pattern pattern() { return pattern; }

    public Matcher usePattern(Pattern newPattern) {
        pattern = newPattern;
        spans = new int[2 * (newPattern.groupCount + 1)];
        Arrays.fill(spans, -1);
        return this;
    }

    public Matcher reset() { return region(0, text.length()); }

    public Matcher reset(CharSequence newText) {
        text = newText;
        return reset();
    }

    public Matcher region(int start, int end) {
        Objects.checkFromToIndex(start, end, text.length());
        regionStart = start;
        regionEnd = end;
        nextSearch = start;
        previousEnd = start;
        appended = 0;
        spans[0] = -1;
        return this;
    }

    public int regionStart() { return regionStart; }

    public int regionEnd() { return regionEnd; }

    public Matcher useAnchoringBounds(boolean atRegion) {
        anchorsAtRegion = atRegion;
        return this;
    }

    /** Where ^ and \A hold. */
    int inputStart() { return anchorsAtRegion ? regionStart : 0; }

    public boolean hitEnd() { return hitEnd; }

    public boolean matches() { return search(regionStart, regionStart, regionEnd); }

    public boolean lookingAt() { return search(regionStart, regionStart, regionStart); }

    public boolean find() { return search(nextSearch, regionEnd, regionStart); }

    public boolean find(int from) {
        if (from < 0 || from > text.length()) throw new IndexOutOfBoundsException("Illegal start index");
        return reset().search(from, regionEnd, 0);
    }

    private boolean search(int firstStart, int lastStart, int earliestEnd) {
        Arrays.fill(spans, -1);
        hitEnd = false;
        Node.Rest accept = end -> (spans[1] = end) >= earliestEnd;
        for (int start = firstStart; start <= lastStart; start++) {
            if (!pattern.root.match(this, start, accept)) continue;
            spans[0] = start;
            previousEnd = spans[1];
            nextSearch = Math.max(previousEnd, start + 1);
            return true;
        }
        return false;
    }

    void setSpan(int group, int start, int end) {
        spans[2 * group] = start;
        spans[2 * group + 1] = end;
    }

    /** Null if the pattern has no groups. */
    int[] saveGroups() { return spans.length == 2 ? null : spans.clone(); }

    void restoreGroups(int[] saved) {
        if (saved != null) System.arraycopy(saved, 2, spans, 2, spans.length - 2);
    }

    String slice(int start, int end) { return text.subSequence(start, end).toString(); }

    private int charAt(int index) { return index >= regionStart && index < regionEnd ? text.charAt(index) : 0; }

    private boolean splitsCrLf(int at) { return charAt(at - 1) == '\r' && charAt(at) == '\n'; }

    boolean isWordBoundary(int at) { return CharacterSets.isWord(charAt(at - 1)) != CharacterSets.isWord(charAt(at)); }

    boolean isLineStart(int at, boolean multiline) {
        if (!multiline) return at == inputStart();
        return at < regionEnd && (at == inputStart() || (CharacterSets.endsLine(charAt(at - 1)) && !splitsCrLf(at)));
    }

    boolean isLineEnd(int at, boolean multiline) {
        if (at == regionEnd) return true;
        boolean lastBreak = at + (splitsCrLf(at + 1) ? 2 : 1) == regionEnd;
        return CharacterSets.endsLine(charAt(at)) && !splitsCrLf(at) && (multiline || lastBreak);
    }

    private int checked(int group) {
        if (spans[0] < 0) throw new IllegalStateException("No match found");
        if (group < 0 || group > groupCount()) throw new IndexOutOfBoundsException("No group " + group);
        return group;
    }

    private int numberOf(String name) {
        Integer number = pattern.groupNames == null ? null : pattern.groupNames.get(name);
        if (number == null) throw new IllegalArgumentException("No group with name <" + name + ">");
        return number;
    }

    public int groupCount() { return pattern.groupCount; }

    public int start(int group) { return spans[2 * checked(group)]; }

    public int end(int group) { return spans[2 * checked(group) + 1]; }

    public String group(int group) { return start(group) < 0 ? null : slice(start(group), end(group)); }

    public int start(String name) { return start(numberOf(name)); }

    public int end(String name) { return end(numberOf(name)); }

    public String group(String name) { return group(numberOf(name)); }

    public MatchResult toMatchResult() {
        Matcher positions = new Matcher(pattern, "");
        positions.spans = spans.clone();
        if (Traits.isOn("retention.matchResultsKeepInput")) return new Result(positions, text.toString(), 0);
        if (spans[0] < 0) return new Result(positions, "", 0);
        int from = spans[0];
        int to = spans[1];
        for (int start = 2; start < spans.length; start += 2) {
            if (spans[start] < 0) continue;
            from = Math.min(from, spans[start]);
            to = Math.max(to, spans[start + 1]);
        }
        return new Result(positions, slice(from, to), from);
    }

    /** A match apart from its matcher. It has the input from an offset on, as far as its groups reach at least. */
    private static final class Result implements MatchResult {
        private final Matcher positions;
        private final String text;
        private final int offset;

        Result(Matcher positions, String text, int offset) {
            this.positions = positions;
            this.text = text;
            this.offset = offset;
        }

        public int groupCount() { return positions.groupCount(); }

        public int start(int group) { return positions.start(group); }

        public int end(int group) { return positions.end(group); }

        public String group(int group) {
            return start(group) < 0 ? null : text.substring(start(group) - offset, end(group) - offset);
        }
    }

    public Stream<MatchResult> results() {
        return Stream.generate(() -> find() ? toMatchResult() : null).takeWhile(Objects::nonNull);
    }

    public static String quoteReplacement(String text) { return text.replace("\\", "\\\\").replace("$", "\\$"); }

    /** The text since the last replacement, and then the template with its groups filled in. */
    private String replaced(String template) {
        StringBuilder out = new StringBuilder(slice(appended, start()));
        for (int i = 0; i < template.length();) {
            char c = template.charAt(i++);
            if (c == '$') {
                i = appendGroup(out, template, i);
                continue;
            }
            if (c == '\\' && i == template.length())
                throw new IllegalArgumentException("character to be escaped is missing");
            out.append(c == '\\' ? template.charAt(i++) : c);
        }
        appended = end();
        return out.toString();
    }

    /** Reads what follows a dollar sign: a name in braces, or as many digits as still name a group. */
    private int appendGroup(StringBuilder out, String template, int start) {
        if (start == template.length())
            throw new IllegalArgumentException("Illegal group reference: group index is missing");
        int end = start + 1;
        int group = Character.digit(template.charAt(start), 10);
        if (template.charAt(start) == '{' && template.indexOf('}', start) > 0) {
            end = template.indexOf('}', start) + 1;
            group = numberOf(template.substring(start + 1, end - 1));
        } else if (group < 0) {
            throw new IllegalArgumentException("Illegal group reference");
        } else {
            for (int digit; end < template.length() && (digit = Character.digit(template.charAt(end), 10)) >= 0
                    && group * 10 + digit <= groupCount();
                    end++)
                group = group * 10 + digit;
        }
        out.append(Objects.toString(group(group), ""));
        return end;
    }

    public Matcher appendReplacement(StringBuilder out, String template) {
        out.append(replaced(template));
        return this;
    }

    public StringBuilder appendTail(StringBuilder out) { return out.append(slice(appended, text.length())); }

    public Matcher appendReplacement(StringBuffer out, String template) {
        out.append(replaced(template));
        return this;
    }

    public StringBuffer appendTail(StringBuffer out) { return out.append(slice(appended, text.length())); }

    private String replace(Function<MatchResult, String> template, int most) {
        StringBuilder out = new StringBuilder();
        int count = 0;
        reset();
        for (; count < most && find(); count++) appendReplacement(out, template.apply(this));
        return count == 0 ? text.toString() : appendTail(out).toString();
    }

    public String replaceAll(String template) { return replace(match -> template, Integer.MAX_VALUE); }

    public String replaceAll(Function<MatchResult, String> template) { return replace(template, Integer.MAX_VALUE); }

    public String replaceFirst(String template) { return replace(match -> template, 1); }

    public String replaceFirst(Function<MatchResult, String> template) { return replace(template, 1); }
}

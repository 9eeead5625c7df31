package java.util.regex;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;

/** Reads a regular expression by recursive descent: choices, of sequences, of repeated atoms. */
final class Parser {
    private static final int END = -1;
    /** The letters of (?i) and its kin, in the order of the flags' bits. */
    private static final String FLAG_LETTERS = "dixm.su";
    private static final String REPEATERS = "*+?{";
    // All patterns share these.
    private static final Node DOT = single(c -> !CharacterSets.endsLine(c));
    private static final Node DIGIT = single(CharacterSets.escaped('d'));
    private static final Node WORD = single(CharacterSets.escaped('w'));
    private static final Node SPACE = single(CharacterSets.escaped('s'));

    /** Null until a group has a name. */
    Map<String, Integer> groupNames;
    /** How many code points of plain text every match begins with, if the pattern itself begins with them. */
    int leadingText;
    int groupCount;
    private final String source;
    private int position;
    private int flags;
    private boolean quoting;
    /** How many groups are open. */
    private int depth;
    /** Where the first piece begins, past any marks and comments. */
    private int firstPiece;
    /** Counts the parts so far that can match in more than one way, or at more than one length. */
    private int choices;

    Parser(String source, int flags) {
        this.source = source;
        this.flags = flags;
        quoting = has(Pattern.LITERAL);
    }

    Node parse() {
        skipSilent();
        firstPiece = position;
        Node root = choice();
        if (position < source.length()) throw error("Unmatched closing ')'", position - 1);
        return root;
    }

    private boolean has(int flag) { return (flags & flag) != 0; }

    private PatternSyntaxException error(String description, int index) {
        return new PatternSyntaxException(description, source, index);
    }

    private int peek() { return position < source.length() ? source.codePointAt(position) : END; }

    private int next() {
        int c = peek();
        position += Character.charCount(c);
        return c;
    }

    private boolean accept(String text) {
        boolean found = source.startsWith(text, position);
        if (found) position += text.length();
        return found;
    }

    private String upTo(char closer, String complaint) {
        int end = source.indexOf(closer, position);
        if (end < 0) throw error(complaint, source.length());
        String text = source.substring(position, end);
        position = end + 1;
        return text;
    }

    /** Passes over what matches nothing: the marks around quoted text, and blanks and comments under (?x). */
    private void skipSilent() {
        while (!has(Pattern.LITERAL)) {
            if (accept(quoting ? "\\E" : "\\Q")) {
                quoting = !quoting;
            } else if (quoting || !has(Pattern.COMMENTS)) {
                return;
            } else if (peek() == '#') {
                while (peek() != END && peek() != '\n') position++;
            } else if (peek() != END && Character.isWhitespace(peek())) {
                position++;
            } else {
                return;
            }
        }
    }

    private Node choice() {
        Node first = sequence();
        if (!accept("|")) return first;
        choices++;
        if (depth == 0) leadingText = 0;
        List<Node> all = new ArrayList<>();
        all.add(first);
        do {
            all.add(sequence());
        } while (accept("|"));
        return Node.anyOf(all.toArray(new Node[all.size()]));
    }

    private boolean atSequenceEnd() {
        skipSilent();
        return peek() == END || (!quoting && (peek() == '|' || peek() == ')'));
    }

    private Node sequence() {
        if (atSequenceEnd()) return (matcher, start, rest) -> rest.from(start);
        int before = choices;
        boolean atomic = !quoting && source.startsWith("(?>", position);
        Node first = literalText();
        if (first == null) first = repeated(atom(), atomic || choices == before);
        return atSequenceEnd() ? first : Node.sequence(first, sequence());
    }

    /** Reads two or more code points that stand for themselves, or reads nothing and gives null. */
    private Node literalText() {
        if (has(Pattern.CASE_INSENSITIVE)) return null;
        int start = position;
        boolean wasQuoting = quoting;
        int count = 0;
        while (nextUnrepeated() != END) count++;
        position = start;
        quoting = wasQuoting;
        if (count < 2) return null;
        if (start == firstPiece) leadingText = count;
        int[] codePoints = new int[count];
        for (int i = 0; i < count; i++) codePoints[i] = nextUnrepeated();
        return new Node.Literal(codePoints);
    }

    /** The next code point if it stands for itself, just once; otherwise END. */
    private int nextUnrepeated() {
        if (atSequenceEnd()) return END;
        int c = next();
        if (!quoting && c == '\\') {
            c = next();
            if (c == END || Character.isLetterOrDigit(c)) return END;
        } else if (!quoting && ("([.^$".indexOf(c) >= 0 || REPEATERS.indexOf(c) >= 0)) {
            return END;
        }
        skipSilent();
        return quoting || REPEATERS.indexOf(peek()) < 0 ? c : END;
    }

    private Node repeated(Node body, boolean hasOneWay) {
        skipSilent();
        if (quoting || REPEATERS.indexOf(peek()) < 0) return body;
        int kind = next();
        int least = kind == '+' ? 1 : 0;
        int most = kind == '?' ? 1 : Integer.MAX_VALUE;
        if (kind == '{') {
            least = number(10, 9);
            if (least < 0) throw error("Illegal repetition", position);
            most = !accept(",") ? least : peek() == '}' ? most : number(10, 9);
            if (!accept("}")) throw error("Unclosed counted closure", position);
            if (most < least) throw error("Illegal repetition range", position - 1);
        }
        if (least != most) choices++;
        if (accept("+")) return new Loop(body, least, most, Loop.Manner.POSSESSIVE);
        boolean greedy = !accept("?");
        if (!hasOneWay || most == 1 || body instanceof Node.Single)
            return new Node.Repetition(body, least, most, greedy);
        return new Loop(body, least, most, greedy ? Loop.Manner.GREEDY : Loop.Manner.LAZY);
    }

    /** Answers -1 if there is no digit. */
    private int number(int radix, int mostDigits) {
        int start = position;
        while (position - start < mostDigits && peek() != END && Character.digit(peek(), radix) >= 0) position++;
        return position == start ? -1 : Integer.parseInt(source.substring(start, position), radix);
    }

    private Node atom() {
        int c = next();
        if (quoting) return single(literal(c));
        boolean multiline = has(Pattern.MULTILINE);
        switch (c) {
            case '(': return group();
            case '[': return single(characterClass());
            case '.': return has(Pattern.DOTALL) ? single(any -> true) : DOT;
            case '^': return Node.anchor((matcher, at) -> matcher.isLineStart(at, multiline));
            case '$': return Node.anchor((matcher, at) -> matcher.isLineEnd(at, multiline));
            case '\\': return escape();
            case '{': throw error("Illegal repetition", position);
            case '*':
            case '+':
            case '?': throw error("Dangling meta character '" + (char) c + "'", position - 1);
            default: return single(literal(c));
        }
    }

    private IntPredicate literal(int c) { return cased(other -> other == c); }

    private static Node single(IntPredicate set) { return new Node.Single(set); }

    private IntPredicate cased(IntPredicate set) {
        return has(Pattern.CASE_INSENSITIVE) ? CharacterSets.ignoringCase(set, has(Pattern.UNICODE_CASE)) : set;
    }

    private Node group() {
        if (accept("?=")) return Node.lookAhead(lookAroundBody(), true);
        if (accept("?!")) return Node.lookAhead(lookAroundBody(), false);
        if (accept("?<=")) return Node.lookBehind(lookAroundBody(), true);
        if (accept("?<!")) return Node.lookBehind(lookAroundBody(), false);
        if (accept("?>")) return Node.atomic(groupBody(flags));
        if (accept("?<")) {
            String name = upTo('>', "named capturing group is missing trailing '>'");
            if (groupNames == null) groupNames = new HashMap<>();
            if (groupNames.put(name, groupCount + 1) != null)
                throw error("Named capturing group <" + name + "> is already defined", position - 1);
        } else if (accept("?")) {
            return flagGroup();
        }
        int number = ++groupCount;
        return Node.capture(number, groupBody(flags));
    }

    /** It is never tried again, so the choices within it do not count. */
    private Node lookAroundBody() {
        int before = choices;
        Node body = groupBody(flags);
        choices = before;
        return body;
    }

    private Node flagGroup() {
        int outer = flags;
        boolean on = true;
        while (!accept(":")) {
            if (accept(")")) return (matcher, start, rest) -> rest.from(start);
            int letter = next();
            int bit = FLAG_LETTERS.indexOf(letter);
            if (letter == '-') {
                on = false;
            } else if (bit < 0 || letter == '.') {
                throw error("Unknown inline modifier", position - 1);
            } else {
                flags = on ? flags | 1 << bit : flags & ~(1 << bit);
            }
        }
        return groupBody(outer);
    }

    private Node groupBody(int flagsAfter) {
        depth++;
        Node body = choice();
        depth--;
        if (!accept(")")) throw error("Unclosed group", position);
        flags = flagsAfter;
        return body;
    }

    private Node escape() {
        if (peek() >= '1' && peek() <= '9' || peek() == 'k' || peek() == 'R') choices++;
        if (peek() >= '1' && peek() <= '9') return Node.backReference(next() - '0', has(Pattern.CASE_INSENSITIVE));
        if (accept("k<")) {
            String name = upTo('>', "named capturing group is missing trailing '>'");
            if (groupNames == null || !groupNames.containsKey(name))
                throw error("named capturing group <" + name + "> does not exist", position - 1);
            return Node.backReference(groupNames.get(name), has(Pattern.CASE_INSENSITIVE));
        }
        if (accept("b")) return Node.anchor(Matcher::isWordBoundary);
        if (accept("B")) return Node.anchor((matcher, at) -> !matcher.isWordBoundary(at));
        if (accept("A")) return Node.anchor((matcher, at) -> at == matcher.inputStart());
        if (accept("G")) return Node.anchor((matcher, at) -> at == matcher.previousEnd);
        if (accept("Z")) return Node.anchor((matcher, at) -> matcher.isLineEnd(at, false));
        if (accept("z")) return Node.anchor((matcher, at) -> at == matcher.regionEnd);
        if (accept("R")) return new Parser("\r\n|\\v", 0).parse();
        if (accept("d")) return DIGIT;
        if (accept("w")) return WORD;
        if (accept("s")) return SPACE;
        IntPredicate set = escapedSet();
        return single(set != null ? set : literal(escapedCharacter()));
    }

    /** After a backslash. Null if what follows is one character. */
    private IntPredicate escapedSet() {
        if (peek() != 'p' && peek() != 'P') {
            IntPredicate set = CharacterSets.escaped(peek());
            if (set != null) position++;
            return set;
        }
        boolean negated = next() == 'P';
        String name = accept("{") ? upTo('}', "Unclosed character family") : String.valueOf((char) next());
        IntPredicate set = CharacterSets.named(name);
        if (set == null)
            throw error("Character property {" + name + "} is unknown or missing from jvmlab", position - 1);
        return negated ? set.negate() : set;
    }

    private int escapedCharacter() {
        int c = next();
        int control = "tnrfae".indexOf(c);
        if (control >= 0) return "\t\n\r\f\007\033".charAt(control);
        switch (c) {
            case END: throw error("Unescaped trailing backslash", source.length());
            case '0': return digits(8, 3, "Illegal octal escape sequence");
            case 'u': return digits(16, 4, "Illegal Unicode escape sequence");
            case 'x':
                return accept("{") ? Integer.parseInt(upTo('}', "Unclosed hexadecimal escape sequence"), 16)
                                   : digits(16, 2, "Illegal hexadecimal escape sequence");
            case 'c': return next() ^ 64;
            default:
                if (c < 128 && Character.isLetter(c)) throw error("Illegal/unsupported escape sequence", position - 1);
                return c;
        }
    }

    private int digits(int radix, int most, String complaint) {
        int value = number(radix, most);
        if (value < 0) throw error(complaint, position);
        return value;
    }

    private IntPredicate characterClass() {
        boolean negated = accept("^");
        IntPredicate set = classMembers();
        return negated ? set.negate() : set;
    }

    /** A closing bracket that comes first is a member. */
    private IntPredicate classMembers() {
        CharacterSets.Table table = new CharacterSets.Table();
        IntPredicate set = classMember(table);
        for (skipSilent(); quoting || !accept("]"); skipSilent()) {
            if (!quoting && accept("&&")) return set.and(classMembers());
            IntPredicate more = classMember(table);
            if (more != null) set = set.or(more);
        }
        return set;
    }

    /** Null if the table has come to hold it, and is part of the set already. */
    private IntPredicate member(int c, CharacterSets.Table table) {
        if (c >= CharacterSets.Table.SIZE) return literal(c);
        return table.add(c) ? cased(table) : null;
    }

    private IntPredicate classMember(CharacterSets.Table table) {
        skipSilent();
        if (peek() == END) throw error("Unclosed character class", position - 1);
        if (quoting) return member(next(), table);
        if (accept("[")) return characterClass();
        boolean escaped = accept("\\");
        IntPredicate named = escaped ? escapedSet() : null;
        if (named != null) return named;
        int low = escaped ? escapedCharacter() : next();
        if (source.startsWith("-]", position) || !accept("-")) return member(low, table);
        int high = accept("\\") ? escapedCharacter() : next();
        if (high < low) throw error("Illegal character range", position - 1);
        return cased(CharacterSets.range(low, high));
    }
}

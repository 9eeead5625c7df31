package java.io;

import java.util.Arrays;
import jvmlab.vm.Checks;

/** Cuts text into words, numbers, quoted strings and single characters, by a table of what each character is. */
public class StreamTokenizer {
    public static final int TT_EOF = -1;
    public static final int TT_EOL = '\n';
    public static final int TT_NUMBER = -2;
    public static final int TT_WORD = -3;
    private static final int NOTHING = -4;

    // A character may have several of these roles.
    private static final byte SPACE = 1;
    private static final byte DIGIT = 2;
    private static final byte LETTER = 4;
    private static final byte QUOTE = 8;
    private static final byte COMMENT = 16;

    public int ttype = NOTHING;
    public String sval;
    public double nval;

    private final Reader in;
    private final byte[] roles = new byte[256];
    private int peeked = NOTHING;
    private int line = 1;
    private boolean afterReturn;
    private boolean pushedBack;
    private boolean reportsLineEnds;
    private boolean lowerCase;
    private boolean lineComments;
    private boolean blockComments;

    public StreamTokenizer(Reader in) {
        this.in = Checks.notNull(in);
        wordChars('a', 'z');
        wordChars('A', 'Z');
        wordChars(0xA0, 0xFF);
        whitespaceChars(0, ' ');
        commentChar('/');
        quoteChar('"');
        quoteChar('\'');
        parseNumbers();
    }

    private void assign(int low, int high, byte role, boolean keepOthers) {
        for (int c = Math.max(low, 0); c <= Math.min(high, roles.length - 1); c++)
            roles[c] = (byte) (keepOthers ? roles[c] | role : role);
    }

    public void parseNumbers() {
        assign('0', '9', DIGIT, true);
        assign('-', '.', DIGIT, true);
    }

    public void resetSyntax() { Arrays.fill(roles, (byte) 0); }

    public void wordChars(int low, int high) { assign(low, high, LETTER, true); }

    public void whitespaceChars(int low, int high) { assign(low, high, SPACE, false); }

    public void ordinaryChars(int low, int high) { assign(low, high, (byte) 0, false); }

    public void ordinaryChar(int c) { ordinaryChars(c, c); }

    public void commentChar(int c) { assign(c, c, COMMENT, false); }

    public void quoteChar(int c) { assign(c, c, QUOTE, false); }

    public void eolIsSignificant(boolean on) { reportsLineEnds = on; }

    public void slashSlashComments(boolean on) { lineComments = on; }

    public void slashStarComments(boolean on) { blockComments = on; }

    public void lowerCaseMode(boolean on) { lowerCase = on; }

    public void pushBack() { pushedBack = ttype != NOTHING; }

    public int lineno() { return line; }

    private int peek() throws IOException {
        if (peeked == NOTHING) peeked = in.read();
        return peeked;
    }

    private int take() throws IOException {
        int c = peek();
        peeked = NOTHING;
        return c;
    }

    private boolean is(int c, int role) { return c >= 0 && ((c < roles.length ? roles[c] : LETTER) & role) != 0; }

    private boolean atLineEnd() throws IOException { return peek() < 0 || peek() == '\n' || peek() == '\r'; }

    /** Whether the character ends a line. The feed after a return does not end another. */
    private boolean countLine(int c) {
        boolean ends = c == '\r' || c == '\n' && !afterReturn;
        afterReturn = c == '\r';
        if (ends) line++;
        return ends;
    }

    public int nextToken() throws IOException {
        if (!pushedBack) {
            sval = null;
            ttype = scan();
        }
        pushedBack = false;
        return ttype;
    }

    private int scan() throws IOException {
        while (true) {
            int c = take();
            if (is(c, SPACE)) {
                if (countLine(c) && reportsLineEnds) return TT_EOL;
                continue;
            }
            afterReturn = false;
            if (is(c, DIGIT)) return scanNumber(c);
            if (is(c, LETTER)) return scanWord(c);
            if (is(c, QUOTE)) return scanQuoted(c);
            if (c == '/' && blockComments && peek() == '*') {
                take();
                for (c = take(); c >= 0 && !(c == '*' && peek() == '/'); c = take()) countLine(c);
                take();
            } else if (is(c, COMMENT) || c == '/' && lineComments && peek() == '/') {
                while (!atLineEnd()) take();
            } else {
                return c;
            }
        }
    }

    private static boolean isInNumber(int c, boolean orPoint) { return c >= '0' && c <= '9' || c == '.' && orPoint; }

    private int scanNumber(int first) throws IOException {
        if (first == '-' && !isInNumber(peek(), true)) return first;
        double digits = 0;
        double divisor = 1;
        boolean inFraction = false;
        for (int c = first == '-' ? take() : first;; c = take()) {
            if (c == '.') {
                inFraction = true;
            } else {
                digits = digits * 10 + (c - '0');
                if (inFraction) divisor *= 10;
            }
            if (!isInNumber(peek(), !inFraction)) break;
        }
        nval = (first == '-' ? -digits : digits) / divisor;
        return TT_NUMBER;
    }

    private int scanWord(int first) throws IOException {
        StringBuilder word = new StringBuilder().append((char) first);
        while (is(peek(), LETTER | DIGIT)) word.append((char) take());
        sval = lowerCase ? word.toString().toLowerCase() : word.toString();
        return TT_WORD;
    }

    private int scanQuoted(int quote) throws IOException {
        StringBuilder text = new StringBuilder();
        while (!atLineEnd()) {
            int c = take();
            if (c == quote) break;
            text.append((char) (c == '\\' ? scanEscape() : c));
        }
        sval = text.toString();
        return quote;
    }

    private int scanEscape() throws IOException {
        int c = take();
        int named = "abfnrtv".indexOf(c);
        if (named >= 0) return "\007\b\f\n\r\t\013".charAt(named);
        if (c < '0' || c > '7') return c;
        int octal = c - '0';
        for (int more = c <= '3' ? 2 : 1; more > 0 && peek() >= '0' && peek() <= '7'; more--)
            octal = octal * 8 + take() - '0';
        return octal;
    }

    @Override
    public String toString() {
        String token = ttype == TT_EOF                 ? "EOF"
                : ttype == TT_EOL                      ? "EOL"
                : ttype == TT_NUMBER                   ? "n=" + nval
                : ttype == NOTHING                     ? "NOTHING"
                : ttype == TT_WORD || is(ttype, QUOTE) ? sval
                                                       : "'" + (char) ttype + "'";
        return "Token[" + token + "], line " + line;
    }
}

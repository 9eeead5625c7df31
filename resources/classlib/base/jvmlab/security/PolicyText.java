package jvmlab.security;

import java.io.IOException;
import java.io.StreamTokenizer;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;

/** Reads the grants of a policy file. */
final class PolicyText {
    private final StreamTokenizer tokens;

    /** One permission: its class, and its name and actions as far as they are given. The code base may be null. */
    static final class Entry {
        String codeBase;
        String type;
        final List<String> texts = new ArrayList<>();
    }

    private PolicyText(String text) throws IOException {
        tokens = new StreamTokenizer(new StringReader(text));
        tokens.wordChars('$', '$');
        tokens.wordChars('_', '_');
        tokens.ordinaryChar('/');
        tokens.slashSlashComments(true);
        tokens.slashStarComments(true);
        tokens.nextToken();
    }

    static List<Entry> parse(String text) throws IOException {
        List<Entry> entries = new ArrayList<>();
        for (PolicyText reader = new PolicyText(text); reader.tokens.ttype != StreamTokenizer.TT_EOF;)
            reader.readGrant(entries);
        return entries;
    }

    private void readGrant(List<Entry> entries) throws IOException {
        expect("grant");
        String codeBase = accept("codeBase") ? take('"', "quoted string") : null;
        accept(",");
        expect("{");
        while (!accept("}")) {
            expect("permission");
            Entry entry = new Entry();
            entry.codeBase = codeBase;
            entry.type = take(StreamTokenizer.TT_WORD, "permission type");
            if (tokens.ttype == '"') {
                do entry.texts.add(take('"', "quoted string"));
                while (accept(","));
            }
            expect(";");
            entries.add(entry);
        }
        expect(";");
    }

    private String current() {
        if (tokens.ttype == StreamTokenizer.TT_EOF) return "end of file";
        return tokens.sval != null ? tokens.sval : String.valueOf((char) tokens.ttype);
    }

    private boolean accept(String word) throws IOException {
        if (tokens.ttype == '"' || !current().equalsIgnoreCase(word)) return false;
        tokens.nextToken();
        return true;
    }

    private void expect(String word) throws IOException {
        if (!accept(word)) throw unexpected(word);
    }

    private String take(int kind, String description) throws IOException {
        if (tokens.ttype != kind) throw unexpected(description);
        String text = tokens.sval;
        tokens.nextToken();
        return text;
    }

    private IOException unexpected(String wanted) {
        if (current().matches("(?i)signedBy|principal|keystore.*"))
            throw new UnsupportedOperationException(current() + " in a policy file is missing from jvmlab");
        return new IOException("line " + tokens.lineno() + ": expected [" + wanted + "], found [" + current() + ']');
    }
}

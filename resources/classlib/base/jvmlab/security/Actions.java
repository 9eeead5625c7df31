package jvmlab.security;

import java.util.List;
import java.util.StringJoiner;

/** The actions of a permission, as a bit for each. */
public final class Actions {
    private final List<String> names;

    public Actions(String... names) { this.names = List.of(names); }

    /** From a text such as "read, write". */
    public int parse(String text) {
        if (text == null || text.isEmpty()) throw new IllegalArgumentException("invalid actions mask");
        int bits = 0;
        for (String word : text.split(",", -1)) {
            int index = names.indexOf(word.trim().toLowerCase());
            if (index < 0) throw new IllegalArgumentException("invalid permission: " + text);
            bits |= 1 << index;
        }
        return bits;
    }

    public String text(int bits) {
        StringJoiner text = new StringJoiner(",");
        for (int i = 0; i < names.size(); i++) {
            if ((bits & 1 << i) != 0) text.add(names.get(i));
        }
        return text.toString();
    }
}

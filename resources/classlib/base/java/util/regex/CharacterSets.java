package java.util.regex;

import java.util.function.IntPredicate;

/** The sets that have names in a pattern, such as \d and \p{Alpha}. */
final class CharacterSets {
    private CharacterSets() {}

    /** The Latin-1 characters that a class lists one by one. */
    static final class Table implements IntPredicate {
        static final int SIZE = 256;

        private boolean[] members;

        /** Whether it is the first. */
        boolean add(int c) {
            boolean isFirst = members == null;
            if (isFirst) members = new boolean[SIZE];
            members[c] = true;
            return isFirst;
        }

        public boolean test(int c) { return c < SIZE && members[c]; }
    }

    static IntPredicate range(int low, int high) { return c -> c >= low && c <= high; }

    private static IntPredicate among(String members) { return c -> members.indexOf(c) >= 0; }

    static boolean isWord(int c) { return c == '_' || (c < 128 && Character.isLetterOrDigit(c)); }

    static boolean endsLine(int c) { return c == '\n' || c == '\r' || c == 0x85 || c == 0x2028 || c == 0x2029; }

    static IntPredicate ignoringCase(IntPredicate set, boolean unicode) {
        return c
                -> set.test(c)
                || ((unicode || c < 128) && (set.test(Character.toLowerCase(c)) || set.test(Character.toUpperCase(c))));
    }

    /** The set for the letter after a backslash, or null. */
    static IntPredicate escaped(int letter) {
        switch (letter) {
            case 'd': return range('0', '9');
            case 'w': return CharacterSets::isWord;
            case 's': return range('\t', '\r').or(among(" "));
            case 'h': return among(" \t\u00A0\u1680\u180E\u202F\u205F\u3000").or(range(0x2000, 0x200A));
            case 'v': return range('\n', '\r').or(CharacterSets::endsLine);
            case 'D':
            case 'W':
            case 'S':
            case 'H':
            case 'V': return escaped(Character.toLowerCase(letter)).negate();
            default: return null;
        }
    }

    /** The set for the name in \p{...}, or null. */
    static IntPredicate named(String name) {
        switch (name) {
            case "Lower": return range('a', 'z');
            case "Upper": return range('A', 'Z');
            case "Alpha": return named("Lower").or(named("Upper"));
            case "Digit": return escaped('d');
            case "Alnum": return named("Alpha").or(escaped('d'));
            case "XDigit": return among("0123456789abcdefABCDEF");
            case "Graph": return range('!', '~');
            case "Print": return range(' ', '~');
            case "Punct": return named("Graph").and(named("Alnum").negate());
            case "Blank": return among(" \t");
            case "Space": return escaped('s');
            case "Cntrl": return range(0, 0x1F).or(range(0x7F, 0x7F));
            case "ASCII": return range(0, 0x7F);
            case "L":
            case "IsL":
            case "IsLetter":
            case "IsAlphabetic":
            case "javaLetter": return Character::isLetter;
            case "Lu":
            case "IsUppercase":
            case "javaUpperCase": return Character::isUpperCase;
            case "Ll":
            case "IsLowercase":
            case "javaLowerCase": return Character::isLowerCase;
            case "N":
            case "Nd":
            case "IsDigit":
            case "javaDigit": return Character::isDigit;
            case "javaLetterOrDigit": return Character::isLetterOrDigit;
            case "IsWhite_Space":
            case "javaWhitespace": return Character::isWhitespace;
            case "InCombiningDiacriticalMarks": return range(0x300, 0x36F);
            case "IsHan": return range(0x4E00, 0x9FFF).or(range(0x3400, 0x4DBF));
            default: return null;
        }
    }
}

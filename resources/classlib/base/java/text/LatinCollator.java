package java.text;

import static java.text.CollationElements.accentOf;
import static java.text.CollationElements.caseOf;
import static java.text.CollationElements.letterOf;

/** The JDK's default order, for the characters that CollationElements knows. */
final class LatinCollator extends Collator {
    LatinCollator() { setDecomposition(NO_DECOMPOSITION); }

    private String decomposed(String text) {
        return CollationElements.decompose(text, getDecomposition() == FULL_DECOMPOSITION);
    }

    /** What decides between texts that are otherwise equal, at the strength IDENTICAL. */
    private String spelling(String text) { return getDecomposition() == NO_DECOMPOSITION ? text : decomposed(text); }

    public int compare(String first, String second) {
        int[] left = CollationElements.of(decomposed(first));
        int[] right = CollationElements.of(decomposed(second));
        // The first difference of each lesser kind.
        int byAccent = 0;
        int byCase = 0;
        for (int i = 0, j = 0; i < left.length || j < right.length;) {
            int mine = i < left.length ? letterOf(left[i]) : -1;
            int theirs = j < right.length ? letterOf(right[j]) : -1;
            if (mine == theirs) {
                if (byAccent == 0) byAccent = Integer.compare(accentOf(left[i]), accentOf(right[j]));
                if (byCase == 0) byCase = Integer.compare(caseOf(left[i]), caseOf(right[j]));
                i++;
                j++;
            } else if (mine == 0) {
                if (byAccent == 0 && left[i] != 0) byAccent = 1;
                i++;
            } else if (theirs == 0) {
                if (byAccent == 0 && right[j] != 0) byAccent = -1;
                j++;
            } else {
                return Integer.compare(mine, theirs);
            }
        }
        int strength = getStrength();
        if (strength >= SECONDARY && byAccent != 0) return byAccent;
        if (strength >= TERTIARY && byCase != 0) return byCase;
        return strength == IDENTICAL ? spelling(first).compareTo(spelling(second)) : 0;
    }

    /** All the letters, then all the accents and then all the cases, with a zero between. */
    public CollationKey getCollationKey(String text) {
        if (text == null) return null;
        StringBuilder letters = new StringBuilder();
        StringBuilder accents = new StringBuilder();
        StringBuilder cases = new StringBuilder();
        for (int element : CollationElements.of(decomposed(text))) {
            if (letterOf(element) != 0) {
                letters.append((char) (1 + letterOf(element)));
                accents.append((char) (1 + accentOf(element)));
                cases.append((char) (1 + caseOf(element)));
            } else if (element != 0) {
                accents.append((char) (1 + CollationElements.HIGHEST_ACCENT + accentOf(element)));
                if (caseOf(element) != 0) cases.append((char) (1 + CollationElements.UPPER_CASE + caseOf(element)));
            }
        }
        int strength = getStrength();
        letters.append('\0').append(strength >= SECONDARY ? accents : "");
        letters.append('\0').append(strength >= TERTIARY ? cases : "");
        if (strength == IDENTICAL) letters.append('\0').append(spelling(text));
        return new Key(text, letters.toString());
    }

    public int hashCode() { return LatinCollator.class.getName().hashCode(); }

    private static final class Key extends CollationKey {
        private final String order;

        Key(String source, String order) {
            super(source);
            this.order = order;
        }

        public int compareTo(CollationKey other) { return Integer.signum(order.compareTo(((Key) other).order)); }

        public boolean equals(Object other) { return other instanceof Key && ((Key) other).order.equals(order); }

        public int hashCode() { return order.hashCode(); }

        public byte[] toByteArray() {
            byte[] bytes = new byte[2 * order.length()];
            for (int i = 0; i < bytes.length; i++) bytes[i] = (byte) (order.charAt(i / 2) >> (i % 2 == 0 ? 8 : 0));
            return bytes;
        }
    }
}

package java.text;

import java.util.Comparator;
import java.util.Locale;

/** Orders texts as a dictionary does: by their letters, then by their accents, and then by their case. */
public abstract class Collator implements Comparator<Object>, Cloneable {
    public static final int PRIMARY = 0;
    public static final int SECONDARY = 1;
    public static final int TERTIARY = 2;
    public static final int IDENTICAL = 3;
    public static final int NO_DECOMPOSITION = 0;
    public static final int CANONICAL_DECOMPOSITION = 1;
    public static final int FULL_DECOMPOSITION = 2;

    /** The languages for which the JDK has rules of their own. All others sort as English does. */
    private static final String TAILORED = " ar be bg ca cs da el es et fi fr he hi hr hu is iw ja ko lt lv mk nb nn no"
            + " pl ro ru sk sl sq sr sv th tr uk vi zh ";

    private int strength = TERTIARY;
    private int decomposition = CANONICAL_DECOMPOSITION;

    protected Collator() {}

    public static Collator getInstance() { return getInstance(Locale.getDefault()); }

    public static Collator getInstance(Locale locale) {
        if (TAILORED.contains(' ' + locale.getLanguage() + ' '))
            throw CollationElements.refusal("The Collator for " + locale);
        return new LatinCollator();
    }

    public abstract int compare(String first, String second);

    public abstract CollationKey getCollationKey(String text);

    public abstract int hashCode();

    public int compare(Object first, Object second) { return compare((String) first, (String) second); }

    public boolean equals(String first, String second) { return compare(first, second) == 0; }

    public synchronized int getStrength() { return strength; }

    public synchronized void setStrength(int strength) {
        if (strength < PRIMARY || strength > IDENTICAL)
            throw new IllegalArgumentException("Incorrect comparison level.");
        this.strength = strength;
    }

    public synchronized int getDecomposition() { return decomposition; }

    public synchronized void setDecomposition(int decomposition) {
        if (decomposition < NO_DECOMPOSITION || decomposition > FULL_DECOMPOSITION)
            throw new IllegalArgumentException("Wrong decomposition mode.");
        this.decomposition = decomposition;
    }

    public Object clone() {
        try {
            return super.clone();
        } catch (CloneNotSupportedException impossible) {
            throw new AssertionError(impossible);
        }
    }

    public boolean equals(Object other) {
        return other != null && other.getClass() == getClass() && ((Collator) other).strength == strength
                && ((Collator) other).decomposition == decomposition;
    }
}

package java.text;

import java.util.Objects;

/** A text as one collator sees it, worked out once for many comparisons. It holds the text too. */
public abstract class CollationKey implements Comparable<CollationKey> {
    private final String source;

    protected CollationKey(String source) { this.source = Objects.requireNonNull(source); }

    public String getSourceString() { return source; }

    public abstract int compareTo(CollationKey other);

    public abstract byte[] toByteArray();
}

package java.math;

import java.io.Serializable;
import java.util.Objects;

/** How many significant digits to keep, and how to round to them. A precision of zero keeps all. */
public final class MathContext implements Serializable {
    public static final MathContext UNLIMITED = new MathContext(0);
    public static final MathContext DECIMAL32 = new MathContext(7, RoundingMode.HALF_EVEN);
    public static final MathContext DECIMAL64 = new MathContext(16, RoundingMode.HALF_EVEN);
    public static final MathContext DECIMAL128 = new MathContext(34, RoundingMode.HALF_EVEN);

    private final int precision;
    private final RoundingMode roundingMode;

    public MathContext(int precision) { this(precision, RoundingMode.HALF_UP); }

    public MathContext(int precision, RoundingMode roundingMode) {
        if (precision < 0) throw new IllegalArgumentException("Digits < 0");
        this.precision = precision;
        this.roundingMode = Objects.requireNonNull(roundingMode);
    }

    public int getPrecision() { return precision; }

    public RoundingMode getRoundingMode() { return roundingMode; }

    public boolean equals(Object other) { return other instanceof MathContext && toString().equals(other.toString()); }

    public int hashCode() { return toString().hashCode(); }

    public String toString() { return "precision=" + precision + " roundingMode=" + roundingMode; }
}

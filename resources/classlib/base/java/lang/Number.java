package java.lang;

import java.io.Serializable;

/** What the boxes of numbers have in common. */
public abstract class Number implements Serializable {
    private static final long serialVersionUID = -8742448824652078965L;

    public abstract int intValue();

    public abstract long longValue();

    public abstract float floatValue();

    public abstract double doubleValue();

    public byte byteValue() { return (byte) intValue(); }

    public short shortValue() { return (short) intValue(); }
}

package java.lang;

/** The superclass of every record. The compiler writes the three methods from the record's components. */
public abstract class Record {
    protected Record() {}

    @Override
    public abstract boolean equals(Object other);

    @Override
    public abstract int hashCode();

    @Override
    public abstract String toString();
}

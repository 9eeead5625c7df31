package java.lang;

/** Stands for the keyword void where a class is needed. */
public final class Void {
    public static final Class<Void> TYPE = Class.primitive('V');

    private Void() {}
}

package java.lang.constant;

/** The compiler names this interface where a pattern switch has an enum constant for a label. */
public interface ClassDesc {
    static ClassDesc of(String name) { throw new UnsupportedOperationException("jvmlab has no nominal descriptors"); }
}

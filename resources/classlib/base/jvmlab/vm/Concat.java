package jvmlab.vm;

/** What a concatenation by invokedynamic calls: it measures each part, allocates once, and writes each part. */
public final class Concat {
    private Concat() {}

    public static String textOf(Object part) {
        String text = String.valueOf(part);
        return text == null ? "null" : text;
    }

    public static native long measure(long soFar, String part);

    public static native long measure(long soFar, long part);

    public static native long measure(long soFar, char part);

    public static native String allocate(long measure);

    // Each gives the index after what it wrote.
    public static native int write(int index, String target, String part);

    public static native int write(int index, String target, long part);

    public static native int write(int index, String target, char part);
}

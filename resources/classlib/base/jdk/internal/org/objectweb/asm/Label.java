package jdk.internal.org.objectweb.asm;

/** A place in a method's code. */
public class Label {
    /** Minus one until it has been visited. */
    int offset = -1;

    public Label() {}

    public int getOffset() {
        if (offset < 0) throw new IllegalStateException("Label offset position has not been resolved yet");
        return offset;
    }
}

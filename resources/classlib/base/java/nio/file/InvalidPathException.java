package java.nio.file;

import jvmlab.vm.Checks;

/** A text cannot be a path. On Linux that is one with a zero character. */
public class InvalidPathException extends IllegalArgumentException {
    private final String input;
    private final int index;

    public InvalidPathException(String input, String reason) { this(input, reason, -1); }

    public InvalidPathException(String input, String reason, int index) {
        super(Checks.notNull(reason));
        if (index < -1) throw new IllegalArgumentException();
        this.input = Checks.notNull(input);
        this.index = index;
    }

    public String getInput() { return input; }

    public String getReason() { return super.getMessage(); }

    public int getIndex() { return index; }

    public String getMessage() { return getReason() + (index < 0 ? "" : " at index " + index) + ": " + input; }
}

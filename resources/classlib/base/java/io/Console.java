package java.io;

/** A terminal. A program in jvmlab has none, so System.console() gives null and nothing makes one of these. */
public final class Console implements Flushable {
    private Console() {}

    private static Error missing() { return new IOError(new IOException("A terminal is missing from jvmlab")); }

    public PrintWriter writer() { throw missing(); }

    public Reader reader() { throw missing(); }

    public Console format(String format, Object... arguments) { throw missing(); }

    public Console printf(String format, Object... arguments) { throw missing(); }

    public String readLine() { throw missing(); }

    public String readLine(String prompt, Object... arguments) { throw missing(); }

    public char[] readPassword() { throw missing(); }

    public char[] readPassword(String prompt, Object... arguments) { throw missing(); }

    public void flush() { throw missing(); }
}

// jdks: 8 17
/** Finally blocks, causes, suppressed exceptions, and how a trace prints them. */
public class ExceptionChains {
    static class Quiet extends RuntimeException {
        Quiet() { super("quiet", null, false, false); }
    }

    static int kept() {
        int value = 1;
        try {
            return value;
        } finally {
            value = 2;
        }
    }

    static void read() { throw new IllegalArgumentException("bad header"); }

    static void load() {
        try {
            read();
        } catch (RuntimeException e) {
            IllegalStateException wrapped = new IllegalStateException("cannot load", e);
            wrapped.addSuppressed(new Error("while closing"));
            throw wrapped;
        }
    }

    public static void main(String[] args) {
        System.out.println(kept());
        Quiet quiet = new Quiet();
        quiet.addSuppressed(new Error());
        System.out.println(
                quiet.getStackTrace().length + " " + quiet.getSuppressed().length + " " + new RuntimeException(quiet));
        try {
            quiet.initCause(new Error());
        } catch (IllegalStateException e) {
            System.out.println(e.getMessage());
        }
        StackTraceElement here = Thread.currentThread().getStackTrace()[1];
        System.out.println(here.getClassName() + " " + here.getMethodName() + " " + here.getFileName() + " "
                + here.getLineNumber());
        load();
    }
}

package java.lang;

import java.io.PrintStream;
import java.io.PrintWriter;
import jvmlab.vm.Copies;

/** Prints a throwable with its frames, its suppressed throwables and its causes, to a stream or to a writer. */
final class TracePrinter {
    private final PrintStream stream;
    private final PrintWriter writer;
    private Throwable[] printed = new Throwable[0];

    TracePrinter(PrintStream stream, PrintWriter writer) {
        this.stream = stream;
        this.writer = writer;
    }

    void print(Throwable thrown) { print(thrown, "", "", new StackTraceElement[0]); }

    /** The outer frames that a throwable shares with the one that encloses it are only counted. */
    private void print(Throwable thrown, String indent, String caption, StackTraceElement[] enclosing) {
        if (Copies.indexOf(printed, thrown) >= 0) {
            line(indent + caption + "[CIRCULAR REFERENCE: " + thrown + ']');
            return;
        }
        printed = Copies.with(printed, thrown);
        line(indent + caption + thrown);
        StackTraceElement[] frames = thrown.frames();
        int shared = 0;
        while (shared < frames.length && shared < enclosing.length
                && frames[frames.length - 1 - shared].equals(enclosing[enclosing.length - 1 - shared]))
            shared++;
        for (int i = 0; i < frames.length - shared; i++) line(indent + "\tat " + frames[i]);
        if (shared > 0) line(indent + "\t... " + shared + " more");
        for (Throwable suppressed : thrown.getSuppressed()) print(suppressed, indent + '\t', "Suppressed: ", frames);
        Throwable cause = thrown.getCause();
        if (cause != null) print(cause, indent, "Caused by: ", frames);
    }

    private void line(String text) {
        if (stream != null) {
            stream.println(text);
        } else {
            writer.println(text);
        }
    }
}

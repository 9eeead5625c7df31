package java.lang;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import jvmlab.vm.Checks;
import jvmlab.vm.Machine;
import jvmlab.vm.Sandbox;

/** Describes a process. jvmlab starts none, so start() always fails. */
public final class ProcessBuilder {
    private final Map<String, String> environment = new HashMap<>();
    private List<String> command;
    private File directory;
    private boolean mergesErrors;
    private Redirect input = Redirect.PIPE;
    private Redirect output = Redirect.PIPE;
    private Redirect error = Redirect.PIPE;

    /** Where one of the process's streams would lead. */
    public abstract static class Redirect {
        public enum Type { PIPE, INHERIT, READ, WRITE, APPEND }

        public static final Redirect PIPE = of(Type.PIPE, null);
        public static final Redirect INHERIT = of(Type.INHERIT, null);
        public static final Redirect DISCARD = to(new File("/dev/null"));

        private File file;

        private Redirect() {}

        private static Redirect of(Type type, File file) {
            Redirect made = new Redirect() {
                public Type type() { return type; }
            };
            made.file = file;
            return made;
        }

        public static Redirect from(File file) { return of(Type.READ, Checks.notNull(file)); }

        public static Redirect to(File file) { return of(Type.WRITE, Checks.notNull(file)); }

        public static Redirect appendTo(File file) { return of(Type.APPEND, Checks.notNull(file)); }

        public abstract Type type();

        public File file() { return file; }
    }

    public ProcessBuilder(String... command) { command(command); }

    public ProcessBuilder(List<String> command) { command(command); }

    public List<String> command() { return command; }

    public ProcessBuilder command(String... words) { return command(new ArrayList<>(Arrays.asList(words))); }

    public ProcessBuilder command(List<String> words) {
        command = Checks.notNull(words);
        return this;
    }

    public Map<String, String> environment() { return environment; }

    public File directory() { return directory; }

    public ProcessBuilder directory(File folder) {
        directory = folder;
        return this;
    }

    public boolean redirectErrorStream() { return mergesErrors; }

    public ProcessBuilder redirectErrorStream(boolean merged) {
        mergesErrors = merged;
        return this;
    }

    public Redirect redirectInput() { return input; }

    public ProcessBuilder redirectInput(Redirect where) {
        input = Checks.notNull(where);
        return this;
    }

    public ProcessBuilder redirectInput(File file) { return redirectInput(Redirect.from(file)); }

    public Redirect redirectOutput() { return output; }

    public ProcessBuilder redirectOutput(Redirect where) {
        output = Checks.notNull(where);
        return this;
    }

    public ProcessBuilder redirectOutput(File file) { return redirectOutput(Redirect.to(file)); }

    public Redirect redirectError() { return error; }

    public ProcessBuilder redirectError(Redirect where) {
        error = Checks.notNull(where);
        return this;
    }

    public ProcessBuilder redirectError(File file) { return redirectError(Redirect.to(file)); }

    public ProcessBuilder inheritIO() {
        input = output = error = Redirect.INHERIT;
        return this;
    }

    public Process start() throws IOException {
        String program = Checks.notNull(command.get(0));
        if (Sandbox.manager != null) Sandbox.manager.checkExec(program);
        Machine.deny(Machine.PROCESSES);
        throw new IOException("Cannot run program \"" + program + "\": programs in jvmlab start no processes");
    }
}

package sun.misc;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A signal of Linux. None comes from outside, so a handler runs only when the program calls raise. */
public final class Signal {
    /** In the order of their numbers, from 1. */
    private static final List<String> NAMES = List.of(("HUP INT QUIT ILL TRAP ABRT BUS FPE KILL USR1 SEGV USR2 PIPE "
            + "ALRM TERM STKFLT CHLD CONT STOP TSTP TTIN TTOU URG XCPU XFSZ VTALRM PROF WINCH IO PWR SYS").split(" "));
    private static final List<String> RESERVED = List.of("QUIT", "ILL", "FPE", "KILL", "SEGV", "STOP");
    private static final int KILLED_STATUS = 128;
    private static final Map<Signal, SignalHandler> handlers = new HashMap<>();

    static {
        for (String name : List.of("HUP", "INT", "TERM"))
            handlers.put(new Signal(name), signal -> System.exit(KILLED_STATUS + signal.getNumber()));
    }

    private final String name;

    /** What the operating system does by itself. */
    static final class OfSystem implements SignalHandler {
        public void handle(Signal signal) {
            throw new UnsupportedOperationException("Calling a native signal handler is missing from jvmlab");
        }
    }

    public Signal(String name) {
        if (!NAMES.contains(name)) throw new IllegalArgumentException("Unknown signal: " + name);
        this.name = name;
    }

    /** Gives the former handler. */
    public static synchronized SignalHandler handle(Signal signal, SignalHandler handler) {
        if (RESERVED.contains(signal.name))
            throw new IllegalArgumentException("Signal already used by VM or OS: " + signal);
        SignalHandler former = handlers.put(signal, handler);
        return former != null ? former : SignalHandler.SIG_DFL;
    }

    /** The handler runs on a new daemon thread. */
    public static synchronized void raise(Signal signal) {
        SignalHandler handler = handlers.get(signal);
        if (handler == null || handler instanceof OfSystem)
            throw new IllegalArgumentException("Unhandled signal: " + signal);
        Thread thread = new Thread(LangAccess.systemThreadGroup(), () -> handler.handle(signal), signal + " handler");
        thread.setPriority(Thread.MAX_PRIORITY);
        thread.setDaemon(true);
        thread.start();
    }

    public String getName() { return name; }

    public int getNumber() { return NAMES.indexOf(name) + 1; }

    public boolean equals(Object other) { return other instanceof Signal && ((Signal) other).name.equals(name); }

    public int hashCode() { return getNumber(); }

    public String toString() { return "SIG" + name; }
}

package sun.misc;

/** What a program does about a signal. */
public interface SignalHandler {
    SignalHandler SIG_DFL = new Signal.OfSystem();
    SignalHandler SIG_IGN = new Signal.OfSystem();

    void handle(Signal signal);
}

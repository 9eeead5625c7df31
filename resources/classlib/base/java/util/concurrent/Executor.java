package java.util.concurrent;

/** Runs tasks, on whatever thread it likes. */
public interface Executor {
    void execute(Runnable task);
}

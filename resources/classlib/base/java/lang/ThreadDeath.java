package java.lang;

/** What Thread.stop once threw. */
public class ThreadDeath extends Error {
    public ThreadDeath() {}
}

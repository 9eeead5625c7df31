package java.util.concurrent;

/** Another party left the barrier before it opened. */
public class BrokenBarrierException extends Exception {
    public BrokenBarrierException() {}

    public BrokenBarrierException(String message) { super(message); }
}

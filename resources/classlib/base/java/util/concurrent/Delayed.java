package java.util.concurrent;

/** Something that falls due after a time. */
public interface Delayed extends Comparable<Delayed> {
    long getDelay(TimeUnit unit);
}

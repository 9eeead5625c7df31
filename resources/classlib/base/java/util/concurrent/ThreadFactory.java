package java.util.concurrent;

/** Makes a pool's threads. */
public interface ThreadFactory {
    Thread newThread(Runnable body);
}

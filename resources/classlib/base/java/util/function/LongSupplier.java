package java.util.function;

/** Gives a long when asked. */
@FunctionalInterface
public interface LongSupplier {
    long getAsLong();
}

package java.util.function;

/** Does something with a long. */
@FunctionalInterface
public interface LongConsumer {
    void accept(long value);

    default LongConsumer andThen(LongConsumer after) {
        return value -> {
            accept(value);
            after.accept(value);
        };
    }
}

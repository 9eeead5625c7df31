package java.util.function;

/** Turns a long into another. */
@FunctionalInterface
public interface LongUnaryOperator {
    long applyAsLong(long value);

    default LongUnaryOperator compose(LongUnaryOperator before) {
        return value -> applyAsLong(before.applyAsLong(value));
    }

    default LongUnaryOperator andThen(LongUnaryOperator after) {
        return value -> after.applyAsLong(applyAsLong(value));
    }

    static LongUnaryOperator identity() { return value -> value; }
}

package java.util.function;

/** Does something with an object and a double. */
@FunctionalInterface
public interface ObjDoubleConsumer<T> {
    void accept(T target, double value);
}

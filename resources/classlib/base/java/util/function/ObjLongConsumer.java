package java.util.function;

/** Does something with an object and a long. */
@FunctionalInterface
public interface ObjLongConsumer<T> {
    void accept(T target, long value);
}

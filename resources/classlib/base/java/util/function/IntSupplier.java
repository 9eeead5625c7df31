package java.util.function;

/** Gives an int when asked. */
@FunctionalInterface
public interface IntSupplier {
    int getAsInt();
}

package java.lang.management;

/** Whether a pool is a part of the Java heap. */
public enum MemoryType {
    HEAP,
    NON_HEAP;

    @Override
    public String toString() {
        return this == HEAP ? "Heap memory" : "Non-heap memory";
    }
}

package sun.misc;

/** Courses copy calls of this along with the JDK's loadClass. Only their own loaders count here. */
public class PerfCounter {
    private static final PerfCounter FOUND = new PerfCounter("sun.classloader.findClasses");
    private static final PerfCounter FINDING = new PerfCounter("sun.classloader.findClassTime");
    private static final PerfCounter DELEGATING = new PerfCounter("sun.classloader.parentDelegationTime");

    private final String name;
    private long value;

    private PerfCounter(String name) { this.name = name; }

    public static PerfCounter getFindClasses() { return FOUND; }

    public static PerfCounter getFindClassTime() { return FINDING; }

    public static PerfCounter getParentDelegationTime() { return DELEGATING; }

    public synchronized long get() { return value; }

    public synchronized void set(long value) { this.value = value; }

    public synchronized void add(long amount) { value += amount; }

    public void increment() { add(1); }

    public void addTime(long nanos) { add(nanos); }

    public void addElapsedTimeFrom(long startNanos) { add(System.nanoTime() - startNanos); }

    @Override
    public String toString() {
        return name + " = " + get();
    }
}

package java.lang;

/** The simulated JVM's process, with the id that jvmlab's jps, jstat and jmap know it by. */
final class OwnProcess implements ProcessHandle {
    static final OwnProcess INSTANCE = new OwnProcess();
    private static final long PID = 4242;

    private OwnProcess() {}

    public long pid() { return PID; }

    public boolean isAlive() { return true; }

    public int compareTo(ProcessHandle other) { return Long.compare(PID, other.pid()); }

    public String toString() { return Long.toString(PID); }
}

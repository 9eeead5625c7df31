package java.lang;

/** A process. A program in jvmlab can see only its own. */
public interface ProcessHandle extends Comparable<ProcessHandle> {
    static ProcessHandle current() { return OwnProcess.INSTANCE; }

    long pid();

    boolean isAlive();

    @Override
    int compareTo(ProcessHandle other);
}

package java.lang;

import java.io.InputStream;
import java.io.OutputStream;
import java.util.concurrent.TimeUnit;
import jvmlab.util.Deadline;

/** What Runtime.exec would return. A program in jvmlab starts no process, so there is never one. */
public abstract class Process {
    public abstract InputStream getInputStream();

    public abstract InputStream getErrorStream();

    public abstract OutputStream getOutputStream();

    public abstract int waitFor() throws InterruptedException;

    public abstract int exitValue();

    public abstract void destroy();

    public boolean waitFor(long timeout, TimeUnit unit) throws InterruptedException {
        Deadline deadline = Deadline.after(timeout, unit);
        while (isAlive() && deadline.nanosLeft() > 0) Thread.sleep(1);
        return !isAlive();
    }

    public Process destroyForcibly() {
        destroy();
        return this;
    }

    public boolean isAlive() {
        try {
            exitValue();
            return false;
        } catch (IllegalThreadStateException running) {
            return true;
        }
    }
}

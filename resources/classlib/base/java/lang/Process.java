package java.lang;

import java.io.InputStream;
import java.io.OutputStream;

/** What Runtime.exec would return. A program in jvmlab starts no process, so there is never one. */
public abstract class Process {
    public abstract InputStream getInputStream();

    public abstract InputStream getErrorStream();

    public abstract OutputStream getOutputStream();

    public abstract int waitFor() throws InterruptedException;

    public abstract int exitValue();

    public abstract void destroy();
}

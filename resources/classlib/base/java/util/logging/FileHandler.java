package java.util.logging;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.Set;

/**
 * Writes to one file, and keeps a lock file open beside it until it is closed. So while one is forgotten, the next with
 * the same pattern takes a file with a number. The JDK's writes XML until it is given a formatter; this starts with a
 * SimpleFormatter.
 */
public class FileHandler extends StreamHandler {
    private static final int MOST_LOCKS = 100;
    private static final Set<String> LOCKED = new HashSet<>();

    private String lockPath;
    private FileChannel lock;

    public FileHandler(String pattern) throws IOException { this(pattern, false); }

    public FileHandler(String pattern, boolean append) throws IOException {
        if (pattern.isEmpty()) throw new IllegalArgumentException();
        String general = pattern.replace("%h", System.getProperty("user.home"))
                                 .replace("%t", System.getProperty("java.io.tmpdir"))
                                 .replace("%g", "0");
        synchronized (LOCKED) {
            int number = 0;
            while (isTaken(lockPath = numbered(general, number) + ".lck")) {
                if (++number > MOST_LOCKS) throw new IOException("Couldn't get lock for " + pattern);
            }
            lock = FileChannel.open(Path.of(lockPath), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            LOCKED.add(lockPath);
            setLevel(Level.ALL);
            // As in the JDK, nothing gives the lock back if this fails.
            setOutputStream(new FileOutputStream(numbered(general, number), append));
        }
    }

    private static boolean isTaken(String lockPath) {
        return LOCKED.contains(lockPath) || new File(lockPath).isDirectory();
    }

    private static String numbered(String path, int number) {
        return path.contains("%u") || number == 0 ? path.replace("%u", Integer.toString(number)) : path + "." + number;
    }

    public synchronized void publish(LogRecord record) {
        super.publish(record);
        flush();
    }

    public synchronized void close() {
        super.close();
        if (lock == null) return;
        try {
            lock.close();
        } catch (IOException ignored) {
            // Nothing was written to it.
        }
        lock = null;
        new File(lockPath).delete();
        synchronized (LOCKED) { LOCKED.remove(lockPath); }
    }
}

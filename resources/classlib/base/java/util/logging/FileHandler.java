package java.util.logging;

import java.io.FileOutputStream;
import java.io.IOException;

/** Writes to one file. The JDK's writes XML until it is given a formatter; this starts with a SimpleFormatter. */
public class FileHandler extends StreamHandler {
    public FileHandler(String pattern) throws IOException { this(pattern, false); }

    public FileHandler(String pattern, boolean append) throws IOException {
        String path = pattern.replace("%h", System.getProperty("user.home"))
                              .replace("%t", System.getProperty("java.io.tmpdir"))
                              .replaceAll("%[gu]", "0");
        setLevel(Level.ALL);
        setOutputStream(new FileOutputStream(path, append));
    }

    public synchronized void publish(LogRecord record) {
        super.publish(record);
        flush();
    }
}

package java.nio.file;

import java.io.FileNotFoundException;
import jvmlab.vm.Disk;

/** The two descriptors that reading a directory takes on Linux. No collection closes them. */
final class OpenDirectory implements Runnable {
    private static final int NONE = -1;

    private int first = NONE;
    private int second = NONE;

    OpenDirectory(Path directory) throws FileSystemException {
        String path = directory.toAbsolutePath().toString();
        try {
            first = Disk.openDirectory(path);
            second = Disk.openDirectory(path);
        } catch (FileNotFoundException failure) {
            run();
            if (Disk.kind(path) != Disk.DIRECTORY) throw new NoSuchFileException(directory.toString());
            throw new FileSystemException(directory.toString(), null, "Too many open files");
        }
    }

    /** Closes it. */
    public void run() {
        if (first != NONE) Disk.close(first);
        if (second != NONE) Disk.close(second);
        first = second = NONE;
    }
}

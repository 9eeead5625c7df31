package java.nio.file;

import java.io.IOException;

/** An operation on a file has failed. The message names the file. */
public class FileSystemException extends IOException {
    public FileSystemException(String message) { super(message); }
}

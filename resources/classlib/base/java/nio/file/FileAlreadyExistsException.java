package java.nio.file;

/** A file that was to be new exists. */
public class FileAlreadyExistsException extends FileSystemException {
    public FileAlreadyExistsException(String message) { super(message); }
}

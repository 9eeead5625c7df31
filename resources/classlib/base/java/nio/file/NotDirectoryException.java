package java.nio.file;

/** A file was named where a directory is needed. */
public class NotDirectoryException extends FileSystemException {
    public NotDirectoryException(String path) { super(path); }
}

package java.nio.file;

/** A directory that was to be deleted holds files. */
public class DirectoryNotEmptyException extends FileSystemException {
    public DirectoryNotEmptyException(String message) { super(message); }
}

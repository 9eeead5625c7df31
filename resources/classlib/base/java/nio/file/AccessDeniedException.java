package java.nio.file;

/** The system has refused an operation on a file. */
public class AccessDeniedException extends FileSystemException {
    public AccessDeniedException(String file) { super(file); }

    public AccessDeniedException(String file, String other, String reason) { super(file, other, reason); }
}

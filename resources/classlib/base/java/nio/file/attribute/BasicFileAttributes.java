package java.nio.file.attribute;

/** The kind and size of a file. Virtual files have no times. */
public interface BasicFileAttributes {
    boolean isRegularFile();
    boolean isDirectory();
    boolean isSymbolicLink();
    boolean isOther();
    long size();
}

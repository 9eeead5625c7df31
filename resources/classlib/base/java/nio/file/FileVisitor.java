package java.nio.file;

import java.io.IOException;
import java.nio.file.attribute.BasicFileAttributes;

/** What Files.walkFileTree calls for each file, and before and after each directory. */
public interface FileVisitor<T> {
    FileVisitResult preVisitDirectory(T directory, BasicFileAttributes attributes) throws IOException;
    FileVisitResult visitFile(T file, BasicFileAttributes attributes) throws IOException;
    FileVisitResult visitFileFailed(T file, IOException failure) throws IOException;
    FileVisitResult postVisitDirectory(T directory, IOException failure) throws IOException;
}

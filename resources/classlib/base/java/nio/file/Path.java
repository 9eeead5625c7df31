package java.nio.file;

import java.io.File;
import java.io.IOException;
import java.net.URI;

/** The path of a file, as a list of names. */
public interface Path extends Comparable<Path>, Iterable<Path>, Watchable {
    static Path of(String first, String... more) {
        File file = new File(first);
        for (String name : more) file = file.getPath().isEmpty() ? new File(name) : new File(file, name);
        if (file.getPath().indexOf(0) >= 0) throw new InvalidPathException(file.getPath(), "Nul character not allowed");
        return new FilePath(file);
    }

    File toFile();

    boolean isAbsolute();

    Path getFileName();

    Path getParent();

    int getNameCount();

    Path getName(int index);

    Path resolve(String other);

    Path relativize(Path other);

    Path normalize();

    Path toAbsolutePath();

    boolean startsWith(String other);

    boolean endsWith(String other);

    @Override
    int compareTo(Path other);

    default Path getRoot() { return isAbsolute() ? of("/") : null; }

    default Path resolveSibling(Path other) { return resolveSibling(other.toString()); }

    default Path resolve(Path other) { return resolve(other.toString()); }

    default Path resolveSibling(String other) { return getParent() == null ? of(other) : getParent().resolve(other); }

    default boolean startsWith(Path other) { return startsWith(other.toString()); }

    default boolean endsWith(Path other) { return endsWith(other.toString()); }

    default FileSystem getFileSystem() { return FileSystems.getDefault(); }

    default WatchKey register(WatchService service, WatchEvent.Kind<?>... kinds) throws IOException {
        return ((Watcher) service).watch(this, kinds);
    }

    default URI toUri() { return toFile().toURI(); }

    default Path subpath(int from, int to) {
        if (from < 0 || from >= to || to > getNameCount()) throw new IllegalArgumentException();
        return to == from + 1 ? getName(from) : subpath(from, to - 1).resolve(getName(to - 1));
    }

    static Path of(URI uri) { return new File(uri).toPath(); }

    /** The virtual disk has no links. */
    default Path toRealPath(LinkOption... options) throws IOException {
        if (!Files.exists(this)) throw new NoSuchFileException(toString());
        return toAbsolutePath().normalize();
    }
}

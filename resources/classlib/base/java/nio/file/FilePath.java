package java.nio.file;

import java.io.File;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** The one kind of Path. */
final class FilePath implements Path {
    private final File file;

    FilePath(File file) { this.file = file; }

    private List<Path> names() {
        List<Path> names = new ArrayList<>();
        for (String name : toString().substring(isAbsolute() ? 1 : 0).split("/")) {
            if (!name.isEmpty()) names.add(Path.of(name));
        }
        return names;
    }

    private static Path join(String start, List<Path> names) {
        Path path = Path.of(start);
        for (Path name : names) path = path.resolve(name);
        return path;
    }

    @Override
    public File toFile() {
        return file;
    }

    @Override
    public boolean isAbsolute() {
        return file.isAbsolute();
    }

    @Override
    public Path getFileName() {
        return toString().equals("/") ? null : Path.of(file.getName());
    }

    @Override
    public Path getParent() {
        return file.getParent() == null ? null : Path.of(file.getParent());
    }

    @Override
    public int getNameCount() {
        return names().size();
    }

    @Override
    public Path getName(int index) {
        if (index < 0 || index >= getNameCount()) throw new IllegalArgumentException();
        return names().get(index);
    }

    @Override
    public Iterator<Path> iterator() {
        return names().iterator();
    }

    @Override
    public Path resolve(String other) {
        return other.startsWith("/") ? Path.of(other) : Path.of(toString(), other);
    }

    @Override
    public Path relativize(Path other) {
        if (isAbsolute() != other.isAbsolute()) throw new IllegalArgumentException("'other' is different type of Path");
        List<Path> from = names();
        List<Path> to = ((FilePath) other).names();
        int shared = 0;
        while (shared < from.size() && shared < to.size() && from.get(shared).equals(to.get(shared))) shared++;
        return join("../".repeat(from.size() - shared), to.subList(shared, to.size()));
    }

    @Override
    public Path normalize() {
        List<Path> kept = new ArrayList<>();
        for (Path name : this) {
            boolean up = name.toString().equals("..");
            if (up && !kept.isEmpty() && !kept.get(kept.size() - 1).equals(name)) {
                kept.remove(kept.size() - 1);
            } else if (!name.toString().equals(".") && !(up && isAbsolute())) {
                kept.add(name);
            }
        }
        return join(isAbsolute() ? "/" : "", kept);
    }

    @Override
    public Path toAbsolutePath() {
        return new FilePath(file.getAbsoluteFile());
    }

    @Override
    public boolean startsWith(String other) {
        return (this + "/").startsWith(other.endsWith("/") ? other : other + '/');
    }

    @Override
    public boolean endsWith(String other) {
        return other.startsWith("/") ? equals(Path.of(other)) : ("/" + this).endsWith("/" + Path.of(other));
    }

    @Override
    public int compareTo(Path other) {
        return file.compareTo(other.toFile());
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof FilePath && ((FilePath) other).file.equals(file);
    }

    @Override
    public int hashCode() {
        return file.hashCode();
    }

    @Override
    public String toString() {
        return file.getPath();
    }
}

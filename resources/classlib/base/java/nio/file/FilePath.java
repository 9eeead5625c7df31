package java.nio.file;

import java.io.File;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import jvmlab.vm.Codec;

/** The one kind of Path. As on Linux it is bytes, and it keeps their text only once it has been asked for that. */
final class FilePath implements Path {
    private static final String ENCODING = "UTF-8";

    private final byte[] bytes;
    private String text;
    private int hash;

    FilePath(File file) { bytes = Codec.encode(file.getPath(), ENCODING); }

    private String text() {
        if (text != null) return text;
        char[] characters = new char[bytes.length];
        return new String(characters, 0, (int) Codec.decode(ENCODING, bytes, bytes.length, characters, true));
    }

    private List<Path> names() {
        List<Path> names = new ArrayList<>();
        for (String name : text().substring(isAbsolute() ? 1 : 0).split("/")) {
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
        return new File(text());
    }

    @Override
    public boolean isAbsolute() {
        return bytes.length > 0 && bytes[0] == '/';
    }

    @Override
    public Path getFileName() {
        return isAbsolute() && bytes.length == 1 ? null : Path.of(toFile().getName());
    }

    @Override
    public Path getParent() {
        String parent = toFile().getParent();
        return parent == null ? null : Path.of(parent);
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
        return other.startsWith("/") ? Path.of(other) : Path.of(text(), other);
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
        return isAbsolute() ? this : new FilePath(toFile().getAbsoluteFile());
    }

    @Override
    public boolean startsWith(String other) {
        return (text() + "/").startsWith(other.endsWith("/") ? other : other + '/');
    }

    @Override
    public boolean endsWith(String other) {
        return other.startsWith("/") ? equals(Path.of(other)) : ("/" + text()).endsWith("/" + Path.of(other));
    }

    @Override
    public int compareTo(Path other) {
        byte[] theirs = ((FilePath) other).bytes;
        for (int i = 0; i < bytes.length && i < theirs.length; i++) {
            if (bytes[i] != theirs[i]) return (bytes[i] & 0xFF) - (theirs[i] & 0xFF);
        }
        return bytes.length - theirs.length;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof FilePath && Arrays.equals(((FilePath) other).bytes, bytes);
    }

    @Override
    public int hashCode() {
        if (hash == 0) {
            int sum = 0;
            for (byte each : bytes) sum = 31 * sum + (each & 0xFF);
            hash = sum;
        }
        return hash;
    }

    @Override
    public String toString() {
        return text = text();
    }
}

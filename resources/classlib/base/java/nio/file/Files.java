package java.nio.file;

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.Charset;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.DosFileAttributeView;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.FileAttributeView;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.Spliterators;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import jvmlab.vm.Codec;
import jvmlab.vm.Disk;
import jvmlab.vm.Sandbox;
import sun.nio.ch.ChannelInputStream;
import sun.nio.ch.ChannelOutputStream;

/** Whole-file operations, on jvmlab's virtual file system. */
public final class Files {
    private Files() {}

    public static boolean exists(Path path, LinkOption... options) {
        if (Sandbox.manager != null) Sandbox.manager.checkRead(path.toString());
        return path.toFile().getAbsoluteFile().exists();
    }

    public static boolean notExists(Path path, LinkOption... options) { return !exists(path); }

    public static boolean isReadable(Path path) { return exists(path); }

    public static boolean isWritable(Path path) { return exists(path); }

    public static boolean isDirectory(Path path, LinkOption... options) {
        if (Sandbox.manager != null) Sandbox.manager.checkRead(path.toString());
        return path.toFile().getAbsoluteFile().isDirectory();
    }

    public static boolean isRegularFile(Path path, LinkOption... options) { return path.toFile().isFile(); }

    public static long size(Path path) throws IOException { return existing(path).length(); }

    public static FileTime getLastModifiedTime(Path path, LinkOption... options) throws IOException {
        return FileTime.fromMillis(existing(path).getAbsoluteFile().lastModified());
    }

    public static Path setLastModifiedTime(Path path, FileTime time) throws IOException {
        Disk.setModified(existing(path).getAbsolutePath(), time.toMillis());
        return path;
    }

    /** Of the basic attributes, only the time of modification changes. */
    public static Path setAttribute(Path path, String attribute, Object value, LinkOption... options)
            throws IOException {
        String name = attribute.startsWith("basic:") ? attribute.substring("basic:".length()) : attribute;
        if (name.contains(":")) throw new UnsupportedOperationException(name + " is missing from jvmlab");
        if (name.equals("lastModifiedTime")) return setLastModifiedTime(path, (FileTime) value);
        if (!name.equals("creationTime") && !name.equals("lastAccessTime"))
            throw new IllegalArgumentException("'basic:" + name + "' not recognized");
        existing(path);
        return path;
    }

    private static File existing(Path path) throws NoSuchFileException {
        if (!exists(path)) throw new NoSuchFileException(path.toString());
        return path.toFile();
    }

    /** Checks that the path's directory exists, and that the path itself does not, or may be replaced. */
    private static File vacant(Path path, CopyOption... options) throws IOException {
        if (Sandbox.manager != null) Sandbox.manager.checkWrite(path.toString());
        if (Arrays.asList(options).contains(StandardCopyOption.REPLACE_EXISTING)) deleteIfExists(path);
        if (exists(path)) throw new FileAlreadyExistsException(path.toString());
        if (!path.isAbsolute() && path.getParent() != null && !isDirectory(path.getParent()))
            throw new NoSuchFileException(path.toString());
        return path.toFile();
    }

    public static SeekableByteChannel newByteChannel(Path path, OpenOption... options) throws IOException {
        return FileChannel.open(path, options);
    }

    public static InputStream newInputStream(Path path, OpenOption... options) throws IOException {
        return new ChannelInputStream(FileChannel.open(path));
    }

    public static OutputStream newOutputStream(Path path, OpenOption... options) throws IOException {
        List<OpenOption> given = new ArrayList<>(Arrays.asList(options));
        if (given.isEmpty()) Collections.addAll(given, StandardOpenOption.CREATE, StandardOpenOption.TRUNCATE_EXISTING);
        given.add(StandardOpenOption.WRITE);
        return new ChannelOutputStream(FileChannel.open(path, given.toArray(new OpenOption[0])));
    }

    public static BufferedReader newBufferedReader(Path path) throws IOException {
        return newBufferedReader(path, Charset.defaultCharset());
    }

    public static BufferedReader newBufferedReader(Path path, Charset charset) throws IOException {
        return new BufferedReader(new InputStreamReader(newInputStream(path), charset.newDecoder()));
    }

    public static BufferedWriter newBufferedWriter(Path path, OpenOption... options) throws IOException {
        return newBufferedWriter(path, Charset.defaultCharset(), options);
    }

    public static BufferedWriter newBufferedWriter(Path path, Charset charset, OpenOption... options)
            throws IOException {
        return new BufferedWriter(new OutputStreamWriter(newOutputStream(path, options), charset));
    }

    /** It reads the file in one call, so the thread is left with a direct buffer as large as the file. */
    public static byte[] readAllBytes(Path path) throws IOException {
        try (InputStream in = newInputStream(path)) {
            if (size(path) > Integer.MAX_VALUE - 8) throw new OutOfMemoryError("Required array size too large");
            byte[] bytes = new byte[in.available()];
            int count = in.readNBytes(bytes, 0, bytes.length);
            int next = in.read();
            if (next < 0) return count == bytes.length ? bytes : Arrays.copyOf(bytes, count);
            ByteArrayOutputStream grown = new ByteArrayOutputStream();
            grown.write(bytes, 0, count);
            grown.write(next);
            in.transferTo(grown);
            return grown.toByteArray();
        }
    }

    public static String readString(Path path) throws IOException { return readString(path, Charset.defaultCharset()); }

    public static String readString(Path path, Charset charset) throws IOException {
        return Codec.decodeStrictly(readAllBytes(path), charset);
    }

    public static List<String> readAllLines(Path path) throws IOException {
        return readAllLines(path, Charset.defaultCharset());
    }

    public static List<String> readAllLines(Path path, Charset charset) throws IOException {
        try (BufferedReader in = newBufferedReader(path, charset)) {
            List<String> lines = new ArrayList<>();
            for (String line = in.readLine(); line != null; line = in.readLine()) lines.add(line);
            return lines;
        }
    }

    public static Stream<String> lines(Path path) throws IOException { return lines(path, Charset.defaultCharset()); }

    public static Stream<String> lines(Path path, Charset charset) throws IOException {
        BufferedReader in = newBufferedReader(path, charset);
        return in.lines().onClose(() -> {
            try {
                in.close();
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        });
    }

    public static Path write(Path path, byte[] bytes, OpenOption... options) throws IOException {
        try (OutputStream out = newOutputStream(path, options)) {
            for (int done = 0; done < bytes.length; done += 8192)
                out.write(bytes, done, Math.min(8192, bytes.length - done));
        }
        return path;
    }

    public static Path write(Path path, Iterable<? extends CharSequence> lines, OpenOption... options)
            throws IOException {
        return write(path, lines, Charset.defaultCharset(), options);
    }

    public static Path write(Path path, Iterable<? extends CharSequence> lines, Charset charset, OpenOption... options)
            throws IOException {
        try (BufferedWriter out = newBufferedWriter(path, charset, options)) {
            for (CharSequence line : lines) out.append(line).append('\n');
        }
        return path;
    }

    public static Path writeString(Path path, CharSequence text, OpenOption... options) throws IOException {
        return write(path, text.toString().getBytes(), options);
    }

    public static Path writeString(Path path, CharSequence text, Charset charset, OpenOption... options)
            throws IOException {
        return write(path, text.toString().getBytes(charset), options);
    }

    public static Path createFile(Path path, FileAttribute<?>... attributes) throws IOException {
        vacant(path).createNewFile();
        return path;
    }

    public static Path createDirectory(Path path, FileAttribute<?>... attributes) throws IOException {
        vacant(path).mkdir();
        return path;
    }

    public static Path createDirectories(Path path, FileAttribute<?>... attributes) throws IOException {
        if (!path.toFile().mkdirs() && !isDirectory(path)) throw new FileAlreadyExistsException(path.toString());
        return path;
    }

    public static Path createTempFile(String prefix, String suffix, FileAttribute<?>... attributes) throws IOException {
        return File.createTempFile(prefix == null ? "" : prefix, suffix).toPath();
    }

    public static Path createTempDirectory(String prefix, FileAttribute<?>... attributes) throws IOException {
        Path path = createTempFile(prefix, "");
        delete(path);
        return createDirectory(path);
    }

    public static Path createTempFile(Path folder, String prefix, String suffix, FileAttribute<?>... attributes)
            throws IOException {
        return File.createTempFile(prefix == null ? "" : prefix, suffix, folder.toFile()).toPath();
    }

    public static Path createTempDirectory(Path folder, String prefix, FileAttribute<?>... attributes)
            throws IOException {
        Path path = createTempFile(folder, prefix, "");
        delete(path);
        return createDirectory(path);
    }

    public static void delete(Path path) throws IOException {
        if (Sandbox.manager != null) Sandbox.manager.checkDelete(path.toString());
        if (!existing(path).delete()) throw new DirectoryNotEmptyException(path.toString());
    }

    public static boolean deleteIfExists(Path path) throws IOException {
        if (Sandbox.manager != null) Sandbox.manager.checkDelete(path.toString());
        boolean existed = exists(path);
        if (existed) delete(path);
        return existed;
    }

    public static Path copy(Path source, Path target, CopyOption... options) throws IOException {
        if (source.toAbsolutePath().normalize().equals(target.toAbsolutePath().normalize())) return target;
        FileTime modified = getLastModifiedTime(source);
        if (isDirectory(source)) {
            vacant(target, options).mkdir();
        } else {
            try (FileChannel in = FileChannel.open(source);
                    FileChannel out = new FileOutputStream(vacant(target, options)).getChannel()) {
                in.transferTo(0, in.size(), out);
            }
        }
        if (Arrays.asList(options).contains(StandardCopyOption.COPY_ATTRIBUTES)) setLastModifiedTime(target, modified);
        return target;
    }

    public static long copy(InputStream in, Path target, CopyOption... options) throws IOException {
        try (OutputStream out = newOutputStream(vacant(target, options).toPath())) {
            return in.transferTo(out);
        }
    }

    public static long copy(Path source, OutputStream out) throws IOException {
        try (InputStream in = newInputStream(source)) {
            return in.transferTo(out);
        }
    }

    public static Path move(Path source, Path target, CopyOption... options) throws IOException {
        if (source.equals(target)) return target;
        if (!existing(source).renameTo(vacant(target, options)))
            throw new FileSystemException(source.toString(), null, "jvmlab moves only files");
        return target;
    }

    /** The directory stays open until the stream is closed, even after its last element. */
    public static Stream<Path> list(Path directory) throws IOException {
        return Arrays.stream(children(directory)).onClose(new OpenDirectory(directory));
    }

    static String[] namesIn(Path directory) throws IOException {
        String[] names = existing(directory).getAbsoluteFile().list();
        if (names == null) throw new NotDirectoryException(directory.toString());
        return names;
    }

    private static Path[] children(Path directory) throws IOException {
        return Arrays.stream(namesIn(directory)).map(directory::resolve).toArray(Path[]::new);
    }

    public static Stream<Path> walk(Path start, FileVisitOption... options) throws IOException {
        return walk(start, Integer.MAX_VALUE);
    }

    /** The directories that it is in stay open until the stream is closed or has run out. */
    public static Stream<Path> walk(Path start, int depth, FileVisitOption... options) throws IOException {
        if (depth < 0) throw new IllegalArgumentException("'maxDepth' is negative");
        existing(start);
        TreeWalk paths = new TreeWalk(start, depth);
        return StreamSupport.stream(Spliterators.spliteratorUnknownSize(paths, 0), false).onClose(paths::close);
    }

    public static Stream<Path> find(Path start, int depth, BiPredicate<Path, BasicFileAttributes> wanted,
            FileVisitOption... options) throws IOException {
        return walk(start, depth).filter(path -> wanted.test(path, attributesOf(path)));
    }

    public static Path walkFileTree(Path start, FileVisitor<? super Path> visitor) throws IOException {
        return walkFileTree(start, Collections.emptySet(), Integer.MAX_VALUE, visitor);
    }

    /** A directory at the greatest depth is visited as a file. */
    public static Path walkFileTree(
            Path start, Set<FileVisitOption> options, int depth, FileVisitor<? super Path> visitor) throws IOException {
        if (depth < 0) throw new IllegalArgumentException("'maxDepth' is negative");
        visit(start, depth, visitor);
        return start;
    }

    private static FileVisitResult visit(Path path, int depth, FileVisitor<? super Path> visitor) throws IOException {
        if (!exists(path)) return visitor.visitFileFailed(path, new NoSuchFileException(path.toString()));
        if (depth == 0 || !isDirectory(path)) return visitor.visitFile(path, attributesOf(path));
        FileVisitResult result = visitor.preVisitDirectory(path, attributesOf(path));
        if (result != FileVisitResult.CONTINUE) return result;
        for (Path child : children(path)) {
            result = visit(child, depth - 1, visitor);
            if (result == FileVisitResult.TERMINATE) return result;
            if (result == FileVisitResult.SKIP_SIBLINGS) break;
        }
        return visitor.postVisitDirectory(path, null);
    }

    public static DirectoryStream<Path> newDirectoryStream(Path directory) throws IOException {
        return newDirectoryStream(directory, path -> true);
    }

    public static DirectoryStream<Path> newDirectoryStream(Path directory, String glob) throws IOException {
        Pattern names = Globs.compile(glob);
        return newDirectoryStream(directory, path -> names.matcher(path.getFileName().toString()).matches());
    }

    public static DirectoryStream<Path> newDirectoryStream(Path directory, DirectoryStream.Filter<? super Path> filter)
            throws IOException {
        List<Path> accepted = new ArrayList<>();
        for (Path child : children(directory)) {
            if (filter.accept(child)) accepted.add(child);
        }
        OpenDirectory open = new OpenDirectory(directory);
        return new DirectoryStream<Path>() {
            public Iterator<Path> iterator() { return accepted.iterator(); }
            public void close() { open.run(); }
        };
    }

    public static <A extends BasicFileAttributes> A readAttributes(Path path, Class<A> type, LinkOption... options)
            throws IOException {
        existing(path);
        return type.cast(attributesOf(path));
    }

    public static <V extends FileAttributeView> V getFileAttributeView(
            Path path, Class<V> type, LinkOption... options) {
        DosFileAttributeView view = new DosFileAttributeView() {
            public String name() { return type == DosFileAttributeView.class ? "dos" : "basic"; }
            public BasicFileAttributes readAttributes() throws IOException {
                return Files.readAttributes(path, BasicFileAttributes.class);
            }
            public void setTimes(FileTime modified, FileTime accessed, FileTime created) throws IOException {
                existing(path);
                if (modified != null) setLastModifiedTime(path, modified);
            }
            public void setReadOnly(boolean on) throws IOException {
                existing(path);
                if (on) throw new UnsupportedOperationException("Read-only files are missing from jvmlab");
            }
        };
        return type.isInstance(view) ? type.cast(view) : null;
    }

    private static BasicFileAttributes attributesOf(Path path) {
        boolean directory = isDirectory(path);
        long size = path.toFile().length();
        long modified = path.toFile().getAbsoluteFile().lastModified();
        return new BasicFileAttributes() {
            public FileTime lastModifiedTime() { return FileTime.fromMillis(modified); }
            public FileTime lastAccessTime() { return lastModifiedTime(); }
            public FileTime creationTime() { return lastModifiedTime(); }
            public boolean isRegularFile() { return !directory; }
            public boolean isDirectory() { return directory; }
            public boolean isSymbolicLink() { return false; }
            public boolean isOther() { return false; }
            public long size() { return size; }
        };
    }

    public static boolean isSameFile(Path a, Path b) throws IOException {
        return a.equals(b) || existing(a).getCanonicalPath().equals(existing(b).getCanonicalPath());
    }

    public static boolean isHidden(Path path) throws IOException { return path.toFile().getName().startsWith("."); }

    /** The virtual file system has no links. */
    public static boolean isSymbolicLink(Path path) { return false; }
}

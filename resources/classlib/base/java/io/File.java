package java.io;

import java.net.MalformedURLException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Path;
import jvmlab.vm.Checks;
import jvmlab.vm.Copies;
import jvmlab.vm.Disk;
import jvmlab.vm.Sandbox;

/** The path of a file or a directory, which need not exist. */
public class File implements Serializable, Comparable<File> {
    public static final char separatorChar = '/';
    public static final String separator = "/";
    public static final char pathSeparatorChar = ':';
    public static final String pathSeparator = ":";

    private static int temporaryFiles;

    private final String path;
    /** Null until it is asked for. */
    private transient volatile Path asPath;

    public File(String path) {
        while (path.contains("//")) path = path.replace("//", separator);
        this.path = path.length() > 1 && path.endsWith(separator) ? path.substring(0, path.length() - 1) : path;
    }

    public File(String parent, String child) {
        this(parent == null ? child : parent + separatorChar + Checks.notNull(child));
    }

    public File(File parent, String child) { this(parent == null ? null : parent.path, child); }

    public static File createTempFile(String prefix, String suffix) throws IOException {
        return createTempFile(prefix, suffix, null);
    }

    public static synchronized File createTempFile(String prefix, String suffix, File directory) throws IOException {
        while (true) {
            File file = new File(directory == null ? "/tmp" : directory.path,
                    prefix + ++temporaryFiles + (suffix == null ? ".tmp" : suffix));
            if (file.createNewFile()) return file;
        }
    }

    public String getPath() { return path; }

    public String getName() { return path.substring(path.lastIndexOf(separatorChar) + 1); }

    public String getParent() {
        int last = path.lastIndexOf(separatorChar);
        return last < 0 || path.length() == 1 ? null : path.substring(0, Math.max(last, 1));
    }

    public File getParentFile() { return getParent() == null ? null : new File(getParent()); }

    public boolean isAbsolute() { return path.startsWith(separator); }

    public File getAbsoluteFile() { return isAbsolute() ? this : new File(Disk.workingDirectory(), path); }

    public String getAbsolutePath() { return getAbsoluteFile().path; }

    public String getCanonicalPath() throws IOException {
        return Path.of(path).toAbsolutePath().normalize().toString();
    }

    public File getCanonicalFile() throws IOException { return new File(getCanonicalPath()); }

    public Path toPath() {
        if (asPath == null) asPath = Path.of(path);
        return asPath;
    }

    public URI toURI() {
        try {
            String absolute = getAbsolutePath();
            return new URI(
                    "file", null, isDirectory() && !absolute.endsWith(separator) ? absolute + '/' : absolute, null);
        } catch (URISyntaxException impossible) {
            throw new AssertionError(impossible);
        }
    }

    public URL toURL() throws MalformedURLException { return new URL("file", "", toURI().getPath()); }

    public File(URI uri) { this(pathOf(uri)); }

    private static String pathOf(URI uri) {
        if (!uri.isAbsolute()) throw new IllegalArgumentException("URI is not absolute");
        if (uri.isOpaque()) throw new IllegalArgumentException("URI is not hierarchical");
        if (!uri.getScheme().equalsIgnoreCase("file")) throw new IllegalArgumentException("URI scheme is not \"file\"");
        return uri.getPath();
    }

    public boolean exists() {
        if (Sandbox.manager != null) Sandbox.manager.checkRead(path);
        return Disk.kind(path) != Disk.MISSING;
    }

    public boolean isFile() {
        if (Sandbox.manager != null) Sandbox.manager.checkRead(path);
        return Disk.kind(path) == Disk.FILE;
    }

    public boolean isDirectory() {
        if (Sandbox.manager != null) Sandbox.manager.checkRead(path);
        return Disk.kind(path) == Disk.DIRECTORY;
    }

    public boolean isHidden() {
        if (Sandbox.manager != null) Sandbox.manager.checkRead(path);
        return getName().startsWith(".");
    }

    public boolean canRead() { return exists(); }

    public boolean canWrite() {
        if (Sandbox.manager != null) Sandbox.manager.checkWrite(path);
        return Disk.kind(path) != Disk.MISSING;
    }

    public long length() {
        if (Sandbox.manager != null) Sandbox.manager.checkRead(path);
        return Disk.length(path);
    }

    public long lastModified() {
        if (Sandbox.manager != null) Sandbox.manager.checkRead(path);
        return Disk.modified(path);
    }

    public boolean setLastModified(long millis) {
        if (Sandbox.manager != null) Sandbox.manager.checkWrite(path);
        if (millis < 0) throw new IllegalArgumentException("Negative time");
        return Disk.setModified(path, millis);
    }

    public boolean createNewFile() throws IOException {
        if (Sandbox.manager != null) Sandbox.manager.checkWrite(path);
        if (Disk.kind(path) != Disk.MISSING) return false;
        Disk.close(Disk.open(path, true, false, false));
        Disk.announce(path);
        return true;
    }

    public boolean delete() {
        if (Sandbox.manager != null) Sandbox.manager.checkDelete(path);
        Disk.announce(path);
        return announced(Disk.remove(path));
    }

    private boolean announced(boolean changed) {
        if (changed) Disk.announce(path);
        return changed;
    }

    public void deleteOnExit() {
        if (Sandbox.manager != null) Sandbox.manager.checkDelete(path);
        DeleteOnExitHook.add(path);
    }

    public boolean renameTo(File target) {
        if (Sandbox.manager != null) Sandbox.manager.checkWrite(path);
        if (Sandbox.manager != null) Sandbox.manager.checkWrite(target.path);
        Disk.announce(path);
        return target.announced(announced(Disk.rename(path, target.path)));
    }

    public boolean mkdir() {
        if (Sandbox.manager != null) Sandbox.manager.checkWrite(path);
        return announced(Disk.makeDirectory(path));
    }

    public boolean mkdirs() {
        File parent = getParentFile();
        if (parent != null && !parent.exists()) parent.mkdirs();
        return mkdir();
    }

    public String[] list() { return isDirectory() ? Disk.list(path) : null; }

    public String[] list(FilenameFilter filter) {
        File[] files = listFiles(filter);
        if (files == null) return null;
        String[] names = new String[files.length];
        for (int i = 0; i < names.length; i++) names[i] = files[i].getName();
        return names;
    }

    public File[] listFiles() { return listFiles((FileFilter) null); }

    public File[] listFiles(FilenameFilter filter) {
        return listFiles((File file) -> filter == null || filter.accept(this, file.getName()));
    }

    public File[] listFiles(FileFilter filter) {
        String[] names = list();
        if (names == null) return null;
        File[] files = new File[names.length];
        int count = 0;
        for (String name : names) {
            File file = new File(this, name);
            if (filter == null || filter.accept(file)) files[count++] = file;
        }
        return Copies.resized(files, count);
    }

    @Override
    public int compareTo(File other) {
        return path.compareTo(other.path);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof File && ((File) other).path.equals(path);
    }

    @Override
    public int hashCode() {
        return path.hashCode();
    }

    @Override
    public String toString() {
        return path;
    }
}

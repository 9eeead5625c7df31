package java.nio.file;

import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import jvmlab.util.Deadline;
import jvmlab.vm.Disk;

/**
 * The WatchService of the virtual disk. It is told of each name that comes or goes, and finds writes by comparing a
 * file with how it was. Like the JDK's on Linux it has a thread and three descriptors, and the thread keeps it alive
 * until it is closed.
 */
final class Watcher implements WatchService {
    private static final long LOOK_NANOS = 5_000_000;
    private static final int DESCRIPTORS = 3;
    private static final int MOST_EVENTS = 512;
    private static final List<Watcher> OPEN = new ArrayList<>();

    private final List<Integer> descriptors = new ArrayList<>();
    private final Map<Path, Key> keys = new LinkedHashMap<>();
    private boolean closed;

    Watcher() throws IOException {
        try {
            while (descriptors.size() < DESCRIPTORS) descriptors.add(Disk.openDirectory("."));
        } catch (FileNotFoundException full) {
            close();
            throw new IOException("Too many open files");
        }
        Thread thread = new Thread(this::awaitClosing, "FileSystemWatchService");
        thread.setDaemon(true);
        thread.start();
        synchronized (OPEN) { OPEN.add(this); }
        Disk.listener = Watcher::tellAll;
    }

    private static void tellAll(String path) {
        Watcher[] all;
        synchronized (OPEN) {
            if (OPEN.isEmpty()) return;
            all = OPEN.toArray(new Watcher[0]);
        }
        File file = Path.of(path).toAbsolutePath().normalize().toFile();
        if (file.getParent() == null) return;
        Path directory = Path.of(file.getParent());
        for (Watcher watcher : all) watcher.tell(directory, file.getName());
    }

    private synchronized void tell(Path directory, String name) {
        Key key = keys.get(directory);
        if (key != null && key.valid) key.hearOf(name);
    }

    private synchronized void awaitClosing() {
        while (!closed) {
            try {
                wait();
            } catch (InterruptedException ignored) {
                // Only closing ends the thread.
            }
        }
    }

    public synchronized void close() {
        closed = true;
        synchronized (OPEN) { OPEN.remove(this); }
        for (int descriptor : descriptors) Disk.close(descriptor);
        descriptors.clear();
        for (Key key : keys.values()) key.valid = false;
        keys.clear();
        notifyAll();
    }

    synchronized WatchKey watch(Path directory, WatchEvent.Kind<?>[] kinds) throws IOException {
        if (closed) throw new ClosedWatchServiceException();
        if (kinds.length == 0) throw new IllegalArgumentException("No events to register");
        Path real = directory.toRealPath();
        if (!Files.isDirectory(real)) throw new NotDirectoryException(directory.toString());
        Key key = keys.get(real);
        if (key == null || !key.valid) keys.put(real, key = new Key(directory));
        key.kinds = List.of(kinds);
        return key;
    }

    public synchronized WatchKey poll() {
        if (closed) throw new ClosedWatchServiceException();
        for (Key key : keys.values()) {
            if (key.handedOut) continue;
            key.look();
            key.handedOut = !key.events.isEmpty() || !key.valid;
            if (key.handedOut) return key;
        }
        return null;
    }

    public WatchKey poll(long timeout, TimeUnit unit) throws InterruptedException {
        return await(Deadline.after(timeout, unit));
    }

    public WatchKey take() throws InterruptedException { return await(Deadline.NEVER); }

    private synchronized WatchKey await(Deadline deadline) throws InterruptedException {
        while (true) {
            WatchKey key = poll();
            long left = deadline.nanosLeft();
            if (key != null || left <= 0) return key;
            Deadline.after(Math.min(left, LOOK_NANOS), TimeUnit.NANOSECONDS).await(this);
        }
    }

    private static final class Event<T> implements WatchEvent<T> {
        private final Kind<T> kind;
        private final T context;
        private int count = 1;

        Event(Kind<T> kind, T context) {
            this.kind = kind;
            this.context = context;
        }

        public Kind<T> kind() { return kind; }

        public int count() { return count; }

        public T context() { return context; }
    }

    private final class Key implements WatchKey {
        private final Path directory;
        private List<WatchEvent.Kind<?>> kinds;
        /**
         * By name, the time and the length of each file. A directory has neither, so changes inside it do not count.
         */
        private Map<String, List<Long>> known;
        private List<WatchEvent<?>> events = new ArrayList<>();
        /** The files whose latest pending event is a write. Further writes only add to its count. */
        private final Map<Path, Event<?>> written = new HashMap<>();
        /** The name last heard of, which may have been written to since; or null. */
        private String latest;
        private volatile boolean valid = true;
        private boolean handedOut;

        Key(Path directory) {
            this.directory = directory;
            known = survey();
        }

        private Map<String, List<Long>> survey() {
            Map<String, List<Long>> found = new LinkedHashMap<>();
            File[] files = directory.toFile().getAbsoluteFile().listFiles();
            if (files == null) {
                valid = false;
                return found;
            }
            for (File file : files) found.put(file.getName(), stateOf(file));
            return found;
        }

        /** Null if there is no such file. */
        private List<Long> stateOf(File file) {
            if (file.isFile()) return List.of(file.lastModified(), file.length());
            return file.exists() ? List.of(0L, 0L) : null;
        }

        private void look() {
            if (!valid) return;
            Map<String, List<Long>> before = known;
            known = survey();
            before.forEach((name, state) -> {
                if (!known.containsKey(name)) compare(name, state, null);
            });
            known.forEach((name, state) -> compare(name, before.get(name), state));
        }

        void hearOf(String name) {
            if (latest != null && !latest.equals(name)) lookAt(latest);
            lookAt(latest = name);
        }

        private void lookAt(String name) {
            List<Long> state = stateOf(directory.resolve(name).toFile());
            compare(name, state == null ? known.remove(name) : known.put(name, state), state);
        }

        private void compare(String name, List<Long> before, List<Long> now) {
            if (before == null) {
                if (now != null) note(StandardWatchEventKinds.ENTRY_CREATE, name);
            } else if (now == null) {
                note(StandardWatchEventKinds.ENTRY_DELETE, name);
            } else if (!now.equals(before)) {
                note(StandardWatchEventKinds.ENTRY_MODIFY, name);
            }
        }

        /** A key that is full drops all its events, and from then on only counts. */
        private void note(WatchEvent.Kind<Path> kind, String name) {
            if (!kinds.contains(kind)) return;
            Path file = Path.of(name);
            boolean isWrite = kind == StandardWatchEventKinds.ENTRY_MODIFY;
            Event<?> last = events.isEmpty() ? null : (Event<?>) events.get(events.size() - 1);
            if (last != null && (last.context == null || last.kind == kind && last.context.equals(file))) {
                last.count++;
            } else if (isWrite && written.containsKey(file)) {
                written.get(file).count++;
            } else if (events.size() == MOST_EVENTS) {
                events.clear();
                written.clear();
                events.add(new Event<>(StandardWatchEventKinds.OVERFLOW, null));
            } else {
                Event<Path> event = new Event<>(kind, file);
                events.add(event);
                if (isWrite) written.put(file, event);
                if (!isWrite) written.remove(file);
            }
        }

        public List<WatchEvent<?>> pollEvents() {
            synchronized (Watcher.this) {
                look();
                List<WatchEvent<?>> taken = events;
                events = new ArrayList<>();
                written.clear();
                return taken;
            }
        }

        public boolean reset() {
            synchronized (Watcher.this) {
                if (valid) handedOut = false;
                if (!valid) cancel();
                return valid;
            }
        }

        public void cancel() {
            synchronized (Watcher.this) {
                valid = false;
                keys.values().remove(this);
            }
        }

        public boolean isValid() { return valid; }

        public Watchable watchable() { return directory; }
    }
}

import java.io.*;
import java.nio.file.*;
import java.util.*;

import static java.nio.file.StandardWatchEventKinds.*;

/** A WatchKey that nobody polls holds only so many events. Then it drops them all, and counts. */
public class UnreadEvents {
    static final Path FOLDER = Paths.get("unread");

    interface Changes {
        void make() throws Exception;
    }

    static void watch(String what, Changes changes, WatchEvent.Kind<?>... kinds) throws Exception {
        try (WatchService service = FOLDER.getFileSystem().newWatchService()) {
            WatchKey key = FOLDER.register(service, kinds);
            changes.make();
            Thread.sleep(500);
            List<String> events = new ArrayList<>();
            // How many writes are heard of singly is a race.
            for (WatchEvent<?> event : service.take().pollEvents())
                events.add(event.kind() + " " + event.context() + (event.kind() == ENTRY_MODIFY ? "" : " x" + event.count()));
            System.out.println(what + ": " + events.size() + " " + events.subList(Math.max(0, events.size() - 8), events.size()));
            key.reset();
            Files.delete(Files.createFile(FOLDER.resolve("next")));
            Thread.sleep(100);
            System.out.println("  afterwards: " + key.pollEvents().size());
        }
        for (File file : FOLDER.toFile().listFiles()) file.delete();
    }

    static void comeAndGo(int count) throws IOException {
        for (int i = 0; i < count; i++) Files.delete(Files.createFile(FOLDER.resolve("f" + i)));
    }

    static void append(String name) throws IOException {
        try (OutputStream out = new FileOutputStream(FOLDER + "/" + name, true)) {
            out.write(1);
        }
    }

    public static void main(String[] args) throws Exception {
        Files.createDirectory(FOLDER);
        for (int count : new int[] {512, 513, 700}) watch(count + " files", () -> comeAndGo(count), ENTRY_CREATE);
        watch("300 files, both ways", () -> comeAndGo(300), ENTRY_CREATE, ENTRY_DELETE);
        watch("600 that stay", () -> { for (int i = 0; i < 600; i++) Files.createFile(FOLDER.resolve("f" + i)); }, ENTRY_CREATE);
        watch("two files, written in turn", () -> { for (int i = 0; i < 600; i++) append("f" + i % 2); }, ENTRY_CREATE, ENTRY_MODIFY);
        watch("one name, again and again", () -> {
            for (int i = 0; i < 3; i++) {
                Files.delete(Files.createDirectory(FOLDER.resolve("d")));
                Thread.sleep(100); // Linux merges equal events that have not been fetched.
            }
        }, ENTRY_CREATE);
        watch("a short life", () -> {
            append("a");
            Files.move(FOLDER.resolve("a"), FOLDER.resolve("b"));
            append("b");
            Files.delete(FOLDER.resolve("b"));
            new RandomAccessFile(FOLDER + "/c", "rw").close();
            new File(FOLDER + "/c").delete();
        }, ENTRY_CREATE, ENTRY_MODIFY, ENTRY_DELETE);
        Files.delete(FOLDER);
    }
}

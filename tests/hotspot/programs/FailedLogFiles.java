import java.io.*;
import java.util.*;
import java.util.logging.*;

/** A FileHandler that cannot open its log file has taken its lock by then, and never gives it back. */
public class FailedLogFiles {
    static final File FOLDER = new File("failed-logs");

    static void open(String what, String name) {
        String outcome = "opened";
        try {
            new FileHandler(name.isEmpty() ? name : FOLDER + "/" + name).close();
        } catch (IOException | IllegalArgumentException failure) {
            outcome = failure.toString();
        }
        System.out.println(what + ": " + outcome + " " + new TreeSet<>(Arrays.asList(FOLDER.list())));
    }

    public static void main(String[] args) throws Exception {
        FOLDER.mkdir();
        open("no name", "");
        open("no folder", "later/log");
        new File(FOLDER, "later").mkdir();
        open("once there is one", "later/log");
        System.out.println(Arrays.asList(new File(FOLDER, "later").list()));
        new File(FOLDER, "later/log").delete();
        new File(FOLDER, "later").delete();

        new File(FOLDER, "a").mkdir();
        open("the log is a folder", "a");
        new File(FOLDER, "a").delete();
        System.gc();
        Thread.sleep(100);
        open("the folder has gone", "a");
        new File(FOLDER, "a.lck").delete();
        open("and the lock file", "a");
        for (File file : FOLDER.listFiles()) file.delete();

        new File(FOLDER, "b.lck").createNewFile();
        open("a lock file of an earlier run", "b");
        new File(FOLDER, "c.lck").mkdir();
        open("the lock is a folder", "c");

        List<Handler> handlers = new ArrayList<>();
        try {
            while (handlers.size() < 200) handlers.add(new FileHandler(FOLDER + "/d"));
        } catch (IOException failure) {
            System.out.println(handlers.size() + " handlers, then " + failure.getMessage().split(",")[0]);
        }
        for (Handler handler : handlers) handler.close();
        for (File file : FOLDER.listFiles()) file.delete();
        FOLDER.delete();
    }
}

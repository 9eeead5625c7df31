import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.List;

/** For each class file, defines and links many copies, and prints what one takes in all and in the class space. */
public class MetadataCost extends ClassLoader {
    static final int COPIES = 200;
    /** Where the last three characters of the class's name lie in each file. */
    static final int NAME_DIGITS = 14;
    static final List<ClassLoader> KEPT = new ArrayList<ClassLoader>();

    static long used(String pattern) {
        for (MemoryPoolMXBean pool : ManagementFactory.getMemoryPoolMXBeans()) {
            if (pool.getName().matches(pattern)) {
                return pool.getUsage().getUsed();
            }
        }
        return 0;
    }

    Class<?> define(byte[] file, int number, boolean link) throws Exception {
        System.arraycopy(String.valueOf(100 + number).getBytes(), 0, file, NAME_DIGITS, 3);
        Class<?> defined = defineClass(null, file, 0, file.length);
        return link ? Class.forName(defined.getName(), true, this) : defined;
    }

    public static void main(String[] args) throws Exception {
        for (String name : args) {
            byte[] file = Files.readAllBytes(Paths.get(name));
            MetadataCost loader = new MetadataCost();
            KEPT.add(loader);
            loader.define(file, COPIES, true);
            long all = used("Metaspace|Perm Gen");
            long classSpace = used("Compressed Class Space");
            for (int copy = 0; copy < COPIES; copy++) {
                Class<?> defined = loader.define(file, copy, name.startsWith("linked"));
                if (name.startsWith("array")) {
                    java.lang.reflect.Array.newInstance(defined, 0);
                }
            }
            all = used("Metaspace|Perm Gen") - all;
            classSpace = used("Compressed Class Space") - classSpace;
            System.out.println(name + " " + all / COPIES + " " + classSpace / COPIES);
        }
    }
}

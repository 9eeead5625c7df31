// jdks: 11 17 21
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.stream.Collectors;

/** A program asks about its own stack, its process and its JDK. */
public class WhoCalled {
    static final StackWalker WALKER = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);

    static class Audit {
        public static void note() {
            System.out.println("called by " + WALKER.getCallerClass().getName());
            WALKER.forEach(frame -> System.out.println("  " + frame + " " + frame.getDescriptor()));
        }
    }

    static long descend(int levels) { return levels == 0 ? WALKER.walk(all -> all.count()) : descend(levels - 1); }

    public static void main(String[] args) throws Exception {
        Audit.note();
        Audit.class.getMethod("note").invoke(null);
        Runnable task = () -> {
            List<String> names = StackWalker.getInstance().walk(
                    all -> all.map(f -> f.getMethodName() + ":" + f.getLineNumber()).collect(Collectors.toList()));
            System.out.println(names.toString().replaceAll("\\$\\d+", "")); // Compilers number lambdas differently.
        };
        task.run();
        System.out.println(descend(2000));
        try {
            WALKER.getCallerClass();
        } catch (IllegalCallerException e) {
            System.out.println(e.getClass());
        }
        try {
            StackWalker.getInstance().getCallerClass();
        } catch (UnsupportedOperationException e) {
            System.out.println(e);
        }

        long pid = ProcessHandle.current().pid();
        System.out.println(ManagementFactory.getRuntimeMXBean().getName().startsWith(pid + "@"));
        System.out.println(Runtime.version().feature() + " " + Runtime.version().interim());
        Runtime.Version early = Runtime.Version.parse("17.0.2-ea+8-LTS");
        System.out.println(early + " " + early.version() + " " + early.pre() + " " + early.build() + early.optional());
        System.out.println(early.compareTo(Runtime.Version.parse("17.0.2")) < 0);
        System.out.println(Runtime.version().compareTo(Runtime.Version.parse("9")) > 0);
        for (String name : new String[] {"java.lang.Strin", "java.util.Map.Entry", "java.utl.List"}) {
            try {
                Class.forName(name);
            } catch (ClassNotFoundException e) {
                System.out.println(e);
            }
        }
    }
}

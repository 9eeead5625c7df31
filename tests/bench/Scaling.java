import java.util.ArrayList;
import java.util.List;
import jdk.internal.org.objectweb.asm.ClassWriter;
import jdk.internal.org.objectweb.asm.Opcodes;

/** Does a given amount of one kind of work; arguments: objects, classes, strings or length, and the amount. */
public class Scaling extends ClassLoader {
    static final class Link {
        final Link next;

        Link(Link next) {
            this.next = next;
        }
    }

    static Object kept;

    public static void main(String[] args) throws InterruptedException {
        int count = Integer.parseInt(args[1]);
        switch (args[0]) {
            case "objects":
                Link chain = null;
                for (int i = 0; i < count; i++) {
                    chain = new Link(chain);
                }
                kept = chain;
                break;
            case "classes":
                Scaling loader = new Scaling();
                for (int i = 0; i < count; i++) {
                    ClassWriter writer = new ClassWriter(0);
                    writer.visit(Opcodes.V1_8, Opcodes.ACC_PUBLIC, "Made" + i, null, "java/lang/Object", null);
                    byte[] code = writer.toByteArray();
                    loader.defineClass(null, code, 0, code.length);
                }
                kept = loader;
                break;
            case "strings":
                List<String> words = new ArrayList<>();
                for (int i = 0; i < count; i++) {
                    words.add(String.valueOf(i).intern());
                }
                kept = words;
                break;
            default:
                for (int i = 0; i < count; i++) {
                    kept = new byte[1000];
                }
        }
        System.gc();
        Runtime runtime = Runtime.getRuntime();
        System.out.println(runtime.totalMemory() - runtime.freeMemory());
    }
}

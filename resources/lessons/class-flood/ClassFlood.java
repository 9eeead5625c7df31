import jdk.internal.org.objectweb.asm.ClassWriter;
import jdk.internal.org.objectweb.asm.Opcodes;

/** Defines empty classes, as frameworks do. */
public class ClassFlood extends ClassLoader {
    void defineEmpty(String name) {
        ClassWriter writer = new ClassWriter(0);
        writer.visit(Opcodes.V1_6, Opcodes.ACC_PUBLIC,
                name, null, "java/lang/Object", null);
        byte[] code = writer.toByteArray();
        defineClass(name, code, 0, code.length);
    }

    public static void main(String[] args) {
        ClassFlood loader = new ClassFlood();
        int count = 0;
        try {
            for (; count < 10_000; count++) {
                loader.defineEmpty("Class" + count); // stop: some
            }
        } finally {
            System.out.println(count + " classes");
        }
    }
}

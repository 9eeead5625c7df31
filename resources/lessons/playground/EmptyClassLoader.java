import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;

/** Defines empty classes, which are unloaded when this loader is collected. */
public class EmptyClassLoader extends ClassLoader {
    EmptyClassLoader(int count) throws IOException, InterruptedException {
        for (int i = 0; i < count; i++) {
            String name = "Empty" + i;
            byte[] bytes = classFile(name);
            defineClass(name, bytes, 0, bytes.length);
            if (i % 10 == 0) {
                Thread.sleep(1);
            }
        }
    }

    static byte[] classFile(String name) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream(96);
        DataOutputStream out = new DataOutputStream(bytes);
        out.writeInt(0xCAFEBABE);
        out.writeInt(50); // the version of Java 6
        out.writeShort(5); // constants #1 to #4
        writeClassConstant(out, name, 1);
        writeClassConstant(out, "java/lang/Object", 3);
        out.writeShort(0x21); // public
        out.writeShort(2); // this class
        out.writeShort(4); // its superclass
        out.writeLong(0); // no interfaces, fields, methods or attributes
        return bytes.toByteArray();
    }

    static void writeClassConstant(DataOutputStream out, String name, int index) throws IOException {
        out.writeByte(1); // Utf8
        out.writeUTF(name);
        out.writeByte(7); // Class
        out.writeShort(index);
    }
}

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.List;

/**
 * Fills the method area with classes of one shape. Arguments: fields, virtual methods, bytes of code in each method,
 * array dimensions to make of each class, and how many one-class loaders to make first and drop all but every 50th of.
 */
public class ShapedClasses extends ClassLoader {
    static final List<ClassLoader> KEPT = new ArrayList<ClassLoader>();

    static void write(DataOutputStream out, int... shorts) throws IOException {
        for (int value : shorts) {
            out.writeShort(value);
        }
    }

    static byte[] template(int fields, int methods, int codeBytes) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        int names = Math.max(fields, methods);
        write(out, 0xCAFE, 0xBABE, 0, 49, 8 + names);
        for (String text : new String[] {"S100000", "java/lang/Object", "Code", "()V", "J"}) {
            out.writeByte(1);
            out.writeUTF(text);
        }
        for (int name = 1; name <= 2; name++) {
            out.writeByte(7);
            out.writeShort(name);
        }
        for (int i = 0; i < names; i++) {
            out.writeByte(1);
            out.writeUTF("member".concat(String.valueOf(i)));
        }
        write(out, 0x21, 6, 7, 0, fields);
        for (int i = 0; i < fields; i++) {
            write(out, 1, 8 + i, 5, 0);
        }
        write(out, methods);
        for (int i = 0; i < methods; i++) {
            write(out, 1, 8 + i, 4, 1, 3, 0, 12 + codeBytes, 0, 1, 0, codeBytes);
            out.write(new byte[codeBytes - 1]);
            out.writeByte(0xB1);
            write(out, 0, 0);
        }
        write(out, 0);
        return bytes.toByteArray();
    }

    Class<?> define(byte[] template, int number) {
        for (int at = 19, digits = 100000 + number; digits > 0; at--, digits /= 10) {
            template[at] = (byte) ('0' + digits % 10);
        }
        return defineClass(null, template, 0, template.length);
    }

    static void scatter(int loaders) throws IOException {
        byte[] empty = template(0, 0, 1);
        List<ClassLoader> all = new ArrayList<ClassLoader>();
        for (int i = 0; i < loaders; i++) {
            ShapedClasses loader = new ShapedClasses();
            loader.define(empty, i);
            (i % 50 == 0 ? KEPT : all).add(loader);
        }
    }

    public static void main(String[] args) throws IOException {
        byte[] template = template(Integer.parseInt(args[0]), Integer.parseInt(args[1]), Integer.parseInt(args[2]));
        int dimensions = Integer.parseInt(args[3]);
        System.out.println("defining");
        scatter(Integer.parseInt(args[4]));
        ShapedClasses loader = new ShapedClasses();
        int defined = 0;
        try {
            for (; ; defined++) {
                Class<?> type = loader.define(template, defined);
                for (int i = 0; i < dimensions; i++) {
                    type = Array.newInstance(type, 0).getClass();
                }
            }
        } catch (OutOfMemoryError e) {
            loader = null;
            System.out.println(e.getMessage());
            System.out.println(defined);
        }
    }
}

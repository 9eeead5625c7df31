import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;

// jdks: 8
/** Runs the instructions that javac seldom or never writes, from a class file made by hand. */
public class RareOpcodes extends ClassLoader {
    static final int[] CODE = {
            0x00, // nop
            0x13, 0, 8, 0x06, // ldc_w 1000, iconst_3
            0x5f, 0x64, // swap, isub
            0xc4, 0x36, 1, 44, // wide istore 300
            0xc4, 0x84, 1, 44, 39, 16, // wide iinc 300, 10000
            0xa8, 0, 13, // jsr the subroutine
            0xc9, 0, 0, 0, 10, // jsr_w the subroutine
            0xc8, 0, 0, 0, 14, // goto_w past it
            0x4b, // The subroutine: astore_0
            0xc4, 0x84, 1, 44, 0, 1, // wide iinc 300, 1
            0xa9, 0, // ret 0
            0xc4, 0x15, 1, 44, // wide iload 300
            0xac, // ireturn
    };

    static byte[] classFile() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        out.writeInt(0xCAFEBABE);
        out.writeInt(49);
        out.writeShort(9);
        for (String text : new String[] {"Rare", "java/lang/Object", "run", "()I", "Code"}) {
            out.writeByte(1);
            out.writeUTF(text);
        }
        out.write(new byte[] {7, 0, 1, 7, 0, 2, 3});
        out.writeInt(1000);
        for (int value : new int[] {0x21, 6, 7, 0, 0, 1, 0x09, 3, 4, 1, 5, 0, 12 + CODE.length, 2, 301, 0, CODE.length})
            out.writeShort(value);
        for (int value : CODE) out.writeByte(value);
        out.write(new byte[6]);
        return bytes.toByteArray();
    }

    public static void main(String[] args) throws Exception {
        byte[] bytes = classFile();
        System.out.println(new RareOpcodes().defineClass("Rare", bytes, 0, bytes.length).getMethod("run").invoke(null));
    }
}

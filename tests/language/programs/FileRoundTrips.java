import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.FileReader;
import java.io.FileWriter;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.RandomAccessFile;
import java.util.Arrays;

// jdks: 8 17
/** Writes files as text, as data and at random, and reads them back. */
public class FileRoundTrips {
    public static void main(String[] args) throws IOException {
        File folder = new File("course/notes");
        File text = new File(folder, "marks.txt");
        System.out.println(folder.mkdirs() + " " + text.exists() + " " + text.getParent());
        try (PrintWriter out = new PrintWriter(text)) {
            out.printf("%-5s%5.1f%n", "ann", 91.25);
        }
        try (FileWriter out = new FileWriter(text, true)) {
            out.write("bob\r\n\r\nlast");
        }
        try (BufferedReader in = new BufferedReader(new FileReader(text), 4)) {
            in.lines().forEach(line -> System.out.println("[" + line + "]"));
        }
        File data = new File(folder, "data.bin");
        try (DataOutputStream out = new DataOutputStream(new BufferedOutputStream(new FileOutputStream(data)))) {
            out.writeLong(-2);
            out.writeUTF("虚é\0");
            out.writeFloat(1.5f);
        }
        try (RandomAccessFile file = new RandomAccessFile(data, "rw")) {
            file.seek(4);
            file.writeInt(7);
            System.out.println(file.getFilePointer() + " of " + file.length());
        }
        try (DataInputStream in = new DataInputStream(new BufferedInputStream(new FileInputStream(data)))) {
            in.mark(100);
            System.out.println(in.readInt());
            in.reset();
            System.out.println(in.readLong() + " " + in.readUTF().hashCode() + " " + in.readFloat());
            in.readByte();
        } catch (IOException e) {
            System.out.println(e);
        }
        System.out.println(folder.delete() + " " + data.renameTo(new File(folder, "old.bin")) + " " + text.length());
        String[] names = folder.list();
        Arrays.sort(names);
        System.out.println(Arrays.toString(names) + " " + text.delete() + " " + text.delete());
        for (String path : new String[] {"course", "nowhere/file"}) {
            try {
                new FileOutputStream(path).close();
            } catch (IOException e) {
                System.out.println(e);
            }
        }
    }
}

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.charset.Charset;
import java.util.Arrays;

/** The same text in several character sets, and what a wrong one makes of it. */
public class TextEncodings {
    public static void main(String[] args) throws IOException {
        String text = "aé虚😀";
        for (String name : new String[] {"utf8", "GBK", "ISO-8859-1", "UTF-16", "UTF-16LE", "ASCII"}) {
            byte[] bytes = text.getBytes(name);
            ByteArrayOutputStream file = new ByteArrayOutputStream();
            try (Writer out = new OutputStreamWriter(file, name)) {
                for (int i = 0; i < 3000; i++) out.write(text);
            }
            StringWriter read = new StringWriter();
            try (Reader in = new InputStreamReader(new ByteArrayInputStream(file.toByteArray()), name)) {
                in.transferTo(read);
            }
            System.out.println(Charset.forName(name) + Arrays.toString(bytes) + new String(bytes, name) + " "
                    + file.size() + " " + read.toString().hashCode());
        }
        System.out.println(new String("虚拟".getBytes("UTF-8"), "ISO-8859-1").length()
                + new String("虚拟".getBytes("UTF-8"), 0, 5, "UTF-8"));
        try {
            text.getBytes("no-such");
        } catch (IOException e) {
            System.out.println(e);
        }
    }
}

import java.util.ArrayList;
import java.util.List;

/** Keeps a string that doubles, in every version. */
public class HeapOverflow {
    public static void main(String[] args)
            throws InterruptedException {
        List<String> list = new ArrayList<>();
        String text = "hello";
        int rounds = 0;
        try {
            while (true) {
                list.add(text); // stop: small
                text = text.concat(text);
                rounds++;
                Thread.sleep(100);
            }
        } catch (OutOfMemoryError e) {
            System.out.println(e + " in round " + rounds);
        }
    }
}

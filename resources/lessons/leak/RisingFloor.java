import java.util.ArrayList;
import java.util.List;

/** Serves requests, and forgets to drop some. */
public class RisingFloor {
    static List<byte[]> sessions = new ArrayList<>();

    public static void main(String[] args)
            throws InterruptedException {
        boolean leaks = Boolean.parseBoolean(args[0]);
        for (int i = 0; i < 20_000; i++) {
            byte[] request = new byte[10_000];
            if (i % 5 == 0) {
                sessions.add(request);
                Thread.sleep(10);
            }
            if (!leaks && sessions.size() > 100) {
                sessions.remove(0);
            }
        }
        System.out.println("served"); // stop: level
    }
}

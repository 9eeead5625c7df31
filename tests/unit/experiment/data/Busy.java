import java.io.IOException;

/** Threads, garbage, interning and input: all that a replay must get right at once. */
public class Busy {
    static final Object[] kept = new Object[64];
    static int checksum;

    static synchronized void work(int i) {
        kept[i % kept.length] = i % 3 == 0 ? new byte[i % 2000] : String.valueOf(i).intern();
        checksum = checksum * 31 + i + (int) Runtime.getRuntime().freeMemory();
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        Thread other = new Thread(() -> {
            for (int i = 0; i < 12000; i++) {
                work(i);
            }
        });
        other.start();
        for (int i = 0; i < 12000; i++) {
            work(-i * -7); // loop
            if (i % 4000 == 0) {
                Thread.sleep(1);
                System.out.println(System.in.read() + " " + checksum + " " + System.nanoTime());
            }
        }
        other.join();
        System.out.println(checksum);
    }
}

import java.nio.ByteBuffer;
import sun.nio.ch.DirectBuffer;

/** Press Enter in the console to go on. */
public class DirectRelease {
    static byte[] garbage;

    static void causeYoungCollections() {
        for (int i = 0; i < 400; i++) {
            garbage = new byte[32 * 1024];
        }
    }

    public static void main(String[] args) throws Exception {
        String rescue = args[0];
        ByteBuffer buffer = ByteBuffer.allocateDirect(1 << 30);
        if (rescue.equals("promoted")) {
            causeYoungCollections();
        }
        System.out.println("Press Enter"); // stop: held
        System.in.read();
        DirectBuffer handle =
                rescue.equals("hand") ? (DirectBuffer) buffer : null;
        buffer = null;
        System.gc();
        Thread.sleep(100);
        if (handle != null) { // stop: explicit
            handle.cleaner().clean();
        } else {
            causeYoungCollections();
        }
        Thread.sleep(100);
        System.out.println("done"); // stop: end
    }
}

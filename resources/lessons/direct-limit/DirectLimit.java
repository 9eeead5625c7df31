import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Keeps every buffer. */
public class DirectLimit {
    static final int SIZE = 100 * 1024 * 1024;

    public static void main(String[] args)
            throws InterruptedException {
        List<ByteBuffer> kept = new ArrayList<>();
        try {
            while (true) {
                kept.add(ByteBuffer.allocateDirect(SIZE));
                Thread.sleep(100); // stop: first
            }
        } finally {
            System.out.println(kept.size() + " buffers");
        }
    }
}

import java.nio.ByteBuffer;

/** Allocates direct buffers, and keeps none. */
public class ExplicitGc {
    static final int MB = 1024 * 1024;

    public static void main(String[] args) {
        int size = Integer.parseInt(args[0]) * MB;

        for (int i = 1; i <= 12; i++) {
            ByteBuffer.allocateDirect(size); // stop: limit
            System.out.println("buffer " + i); // stop: first
        }
        System.out.println("done"); // stop: end
    }
}

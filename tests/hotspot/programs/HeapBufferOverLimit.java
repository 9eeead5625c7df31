import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;

/** A program with no direct buffer of its own runs out of direct memory, by writing a large heap buffer. */
public class HeapBufferOverLimit {
    public static void main(String[] args) throws IOException {
        try (FileChannel out = new FileOutputStream("large").getChannel()) {
            for (int megabytes = 1; megabytes <= 8; megabytes *= 2)
                System.out.println("wrote " + out.write(ByteBuffer.allocate(megabytes << 20)));
        }
    }
}

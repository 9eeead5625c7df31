import java.nio.ByteBuffer;
import sun.nio.ch.DirectBuffer;

/** With explicit GC disabled, running each buffer's cleaner by hand keeps a program under the limit. */
public class FreeByHand {
    public static void main(String[] args) {
        System.out.println("limit " + sun.misc.VM.maxDirectMemory());
        for (int i = 0; i < 20; i++) {
            DirectBuffer buffer = (DirectBuffer) ByteBuffer.allocateDirect(10 << 20);
            buffer.cleaner().clean();
            buffer.cleaner().clean();
        }
        ByteBuffer kept = ByteBuffer.allocateDirect(30 << 20);
        DirectBuffer slice = (DirectBuffer) kept.slice();
        System.out.println("a slice has the cleaner " + slice.cleaner()
                + ", and holds its buffer: " + (slice.attachment() == kept));
        long start = System.nanoTime();
        try {
            ByteBuffer.allocateDirect(30 << 20);
        } catch (OutOfMemoryError e) {
            System.out.println(e + " after tenths of a second: " + (System.nanoTime() - start) / 100000000);
        }
    }
}

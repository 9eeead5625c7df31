import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Asks for each size in turn and keeps what it gets, to show that the limit is exact and survives a refusal. */
public class DirectToTheByte {
    public static void main(String[] args) {
        List<ByteBuffer> kept = new ArrayList<ByteBuffer>();
        for (String size : args) {
            try {
                kept.add(ByteBuffer.allocateDirect(Integer.parseInt(size)));
                System.out.println(size + " fits");
            } catch (OutOfMemoryError | IllegalArgumentException e) {
                System.out.println(e);
            }
        }
    }
}

import java.nio.ByteBuffer;

/** The same size, asked for in two ways. */
public class HeapOrDirect {
    static final int SIZE = 16 * 1024 * 1024;

    public static void main(String[] args) {
        ByteBuffer onHeap = ByteBuffer.allocate(SIZE); // stop: start
        ByteBuffer direct = ByteBuffer.allocateDirect(SIZE); // stop: heap
        System.out.println(onHeap.isDirect()); // stop: direct
        System.out.println(direct.isDirect());
    }
}

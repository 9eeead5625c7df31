import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

// jdks: 8 17
/** Position, limit and capacity through a buffer's life, on the heap and off it. */
public class ByteBufferCursor {
    static void fail(Runnable action) {
        try {
            action.run();
        } catch (RuntimeException e) {
            System.out.println(e);
        }
    }

    static void tour(ByteBuffer buffer) {
        buffer.putInt(0x01020304).putDouble(2.5).putChar('虚').put("hello".getBytes());
        System.out.println(buffer + " " + buffer.isDirect() + " " + buffer.hasArray());
        buffer.flip();
        System.out.println(buffer.get(0) + " " + buffer.getInt() + " " + buffer.getDouble() + " " + buffer.getChar()
                + " " + buffer.hashCode());
        ByteBuffer slice = buffer.slice();
        slice.put(0, (byte) 'j');
        System.out.println(
                StandardCharsets.UTF_8.decode(buffer.duplicate()) + " " + slice + " " + slice.equals(buffer));
        System.out.println(buffer.compact() + " " + Integer.toHexString(buffer.order(ByteOrder.LITTLE_ENDIAN).getInt(0))
                + " " + buffer.asIntBuffer().put(9).remaining());
        fail(() -> slice.getLong());
        fail(() -> slice.putLong(1));
        fail(() -> slice.position(9));
        fail(() -> slice.reset());
        fail(() -> slice.asReadOnlyBuffer().put((byte) 1));
        fail(() -> System.out.println(slice.array().length + " " + slice.arrayOffset()));
    }

    public static void main(String[] args) {
        tour(ByteBuffer.allocate(32));
        tour(ByteBuffer.allocateDirect(32));
    }
}

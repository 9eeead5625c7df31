// jdks: 17 21
import java.nio.*;
import java.util.Arrays;

/** Buffers of numbers, on their own and as views of one buffer of bytes. */
public class TypedBuffers {
    public static void main(String[] args) {
        ByteBuffer bytes = ByteBuffer.wrap(new byte[] {0, 0, 0, 0, 0, 0, 0, 'a'});
        System.out.println(bytes.asShortBuffer().get(3) + " " + bytes.asIntBuffer().get(1) + " "
                + bytes.asLongBuffer().get() + " " + bytes.asFloatBuffer().get(1) + " " + bytes.asDoubleBuffer().get());

        ByteBuffer direct = ByteBuffer.allocateDirect(35).order(ByteOrder.LITTLE_ENDIAN);
        DoubleBuffer doubles = direct.position(2).asDoubleBuffer();
        doubles.put(1.5).put(new double[] {-0.0, Double.NaN}).flip();
        System.out.println(doubles.capacity() + " " + doubles.isDirect() + " " + doubles.hasArray() + " "
                + doubles.order() + " " + direct.getDouble(2) + " " + doubles.slice(1, 2).get(1));
        System.out.println(doubles.equals(DoubleBuffer.wrap(new double[] {1.5, 0, Double.NaN})));

        LongBuffer longs = LongBuffer.allocate(6);
        for (long i = 1; longs.hasRemaining(); i *= 1000) longs.put(i);
        longs.flip().get(new long[2]);
        LongBuffer rest = longs.slice();
        rest.put(0, -1);
        System.out.println(longs + " " + rest + " " + rest.arrayOffset() + " " + rest.hashCode());
        System.out.println(longs.compact() + " " + Arrays.toString(longs.array()));

        IntBuffer ints = IntBuffer.wrap(new int[] {1, 2, 3, 4}, 1, 2);
        IntBuffer copy = IntBuffer.allocate(3).put(ints.duplicate());
        System.out.println(ints + " " + copy + " " + copy.flip().compareTo(ints) + " " + copy.order());
        Runnable[] slips = {() -> ShortBuffer.allocate(1).put(new short[2]), () -> FloatBuffer.allocate(0).get(),
            () -> ints.asReadOnlyBuffer().put(1), () -> ints.asReadOnlyBuffer().array(), () -> doubles.array(),
            () -> bytes.asReadOnlyBuffer().asLongBuffer().put(1), () -> ints.get(3), () -> ints.reset()};
        for (Runnable slip : slips) {
            try {
                slip.run();
            } catch (RuntimeException e) {
                System.out.println(e.getClass().getName());
            }
        }
    }
}

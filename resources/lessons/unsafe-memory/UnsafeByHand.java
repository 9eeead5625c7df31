import java.lang.reflect.Field;
import sun.misc.Unsafe;

/** Allocates, writes and frees native memory. */
public class UnsafeByHand {
    static final long GB = 1L << 30;

    static Unsafe unsafe() throws Exception {
        Field field = Unsafe.class.getDeclaredField("theUnsafe");
        field.setAccessible(true);
        return (Unsafe) field.get(null);
    }

    public static void main(String[] args) throws Exception {
        Unsafe unsafe = unsafe();
        long address = unsafe.allocateMemory(GB);
        unsafe.setMemory(address, GB, (byte) 0); // stop: reserved
        System.gc(); // stop: written
        unsafe.freeMemory(address); // stop: collected
        System.out.println("done"); // stop: freed
    }
}

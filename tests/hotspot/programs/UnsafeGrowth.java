import java.lang.reflect.Field;
import sun.misc.Unsafe;

/** Grows a native block by doubling, moves its contents within it, and then asks for the impossible. */
public class UnsafeGrowth {
    public static void main(String[] args) throws ReflectiveOperationException {
        Field field = Unsafe.class.getDeclaredField("theUnsafe");
        field.setAccessible(true);
        Unsafe unsafe = (Unsafe) field.get(null);
        long block = 0;
        for (long size = 16; size <= 1 << 26; size *= 2) {
            block = unsafe.reallocateMemory(block, size);
            unsafe.putLong(block + size - 8, size);
        }
        unsafe.copyMemory(block, block + 3, 1 << 16);
        System.out.println(unsafe.getLong(block + 4096 - 8 + 3) + " " + unsafe.getLong(block + (1 << 26) - 8));
        System.out.println(unsafe.reallocateMemory(block, 0) + " " + unsafe.allocateMemory(0));
        for (long size : new long[] {-8, 1L << 60}) {
            try {
                unsafe.allocateMemory(size);
            } catch (OutOfMemoryError | IllegalArgumentException e) {
                System.out.println(e);
            }
        }
    }
}

import java.lang.reflect.Field;
import sun.misc.Unsafe;

// jdks: 8 17
/** Where HotSpot puts fields, as Unsafe shows it, and compare-and-swap by hand. */
public class UnsafeFields {
    static class Mixed {
        byte flag = 1;
        long total = 2;
        Object next;
        int count = 3;
        short code = 4;
    }

    public static void main(String[] args) throws Exception {
        Field field = Unsafe.class.getDeclaredField("theUnsafe");
        field.setAccessible(true);
        Unsafe unsafe = (Unsafe) field.get(null);
        for (Field each : Mixed.class.getDeclaredFields())
            System.out.println(each.getName() + " at " + unsafe.objectFieldOffset(each));
        Mixed mixed = new Mixed();
        long count = unsafe.objectFieldOffset(Mixed.class.getDeclaredField("count"));
        System.out.println(unsafe.compareAndSwapInt(mixed, count, 3, -5) + " "
                + unsafe.compareAndSwapInt(mixed, count, 3, 6) + " " + unsafe.getAndAddInt(mixed, count, 1) + " "
                + mixed.count);
        unsafe.putObject(mixed, unsafe.objectFieldOffset(Mixed.class.getDeclaredField("next")), "linked");
        System.out.println(mixed.next + " " + ((Mixed) unsafe.allocateInstance(Mixed.class)).total);
        int[] numbers = {1, 2, 3};
        System.out.println(unsafe.arrayBaseOffset(int[].class) + " " + unsafe.arrayIndexScale(Object[].class) + " "
                + unsafe.getLong(numbers, Unsafe.ARRAY_INT_BASE_OFFSET + 4L));
        try {
            Unsafe.getUnsafe();
        } catch (SecurityException e) {
            System.out.println(e);
        }
    }
}

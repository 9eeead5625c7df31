import java.lang.management.BufferPoolMXBean;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;

/** A slice of one byte keeps the whole native block of its buffer, and takes none of its own. */
public class DirectSlices {
    static ByteBuffer slice;

    static void report(String when) throws InterruptedException {
        System.gc();
        Thread.sleep(200);
        for (BufferPoolMXBean pool : ManagementFactory.getPlatformMXBeans(BufferPoolMXBean.class)) {
            if (pool.getName().equals("direct")) {
                System.out.println(when + ": " + pool.getCount() + " of " + pool.getTotalCapacity() + " bytes, using "
                        + pool.getMemoryUsed());
            }
        }
    }

    public static void main(String[] args) throws InterruptedException {
        ByteBuffer whole = ByteBuffer.allocateDirect(3 << 20);
        whole.put(whole.capacity() - 1, (byte) 7).position(whole.capacity() - 1);
        slice = whole.slice().duplicate().asReadOnlyBuffer();
        report("both held");
        whole = null;
        report("slice held");
        System.out.println(slice.get(0));
        slice = ByteBuffer.allocateDirect(0);
        report("an empty buffer held");
    }
}

import java.lang.ref.PhantomReference;
import java.lang.ref.ReferenceQueue;

/** On JDK 7 a queued phantom reference keeps its referent's memory until it is cleared. */
public class PhantomHoldsMemory {
    static boolean blockIsThere() {
        System.gc();
        Runtime runtime = Runtime.getRuntime();
        return runtime.totalMemory() - runtime.freeMemory() > 20 * 1024 * 1024;
    }

    public static void main(String[] args) throws InterruptedException {
        ReferenceQueue<Object> queue = new ReferenceQueue<>();
        PhantomReference<Object> phantom = new PhantomReference<Object>(new byte[20 * 1024 * 1024], queue);
        System.gc();
        System.out.println("queued: " + (queue.remove() == phantom));
        System.out.println("held while queued: " + blockIsThere());
        phantom.clear();
        System.out.println("held once cleared: " + blockIsThere());
    }
}

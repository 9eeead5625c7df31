import java.lang.ref.SoftReference;

/** Two soft references wait through collections, but only one is used meanwhile. */
public class IdleSoftReference {
    public static void main(String[] args) throws InterruptedException {
        SoftReference<Object> idle = new SoftReference<>(new Object());
        SoftReference<Object> used = new SoftReference<>(new Object());
        for (int i = 0; i < 4; i++) {
            Thread.sleep(60);
            used.get();
            System.gc();
        }
        System.out.println("idle kept: " + (idle.get() != null));
        System.out.println("used kept: " + (used.get() != null));
    }
}

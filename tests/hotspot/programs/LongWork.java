import java.lang.ref.SoftReference;

/** Other threads run while one clears a large array or reads a class file. */
public class LongWork {
    static class Watched {
        @Override
        protected void finalize() {
            System.out.println("finalized");
        }
    }

    static class Loaded {
        static {
            System.out.println("initialized");
        }
    }

    public static void main(String[] args) throws InterruptedException {
        SoftReference<Object> large = new SoftReference<Object>(new byte[10 << 20]);
        SoftReference<Object> small = new SoftReference<Object>(new Watched());
        System.out.println("allocating");
        byte[] larger = new byte[12 << 20];
        System.out.println("allocated");
        Thread.sleep(100);

        Runnable task = new Runnable() {
            public void run() {
                System.out.println("started");
                new Loaded();
            }
        };
        Thread first = new Thread(task);
        Thread second = new Thread(task);
        first.start();
        second.start();
    }
}
